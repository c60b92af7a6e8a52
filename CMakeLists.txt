cmake_minimum_required(VERSION 3.22)
project(Nearmiss VERSION 0.1.0 LANGUAGES CXX)

option(NEARMISS_BARE "Build only what a GPU host without Qt, OpenCV or XML can build" OFF)
option(NEARMISS_WERROR "Treat compiler warnings as errors" OFF)

include(nearmiss.cmake)

add_subdirectory(kernels)
add_subdirectory(runtime)
add_subdirectory(models)
if(NOT NEARMISS_BARE)
    add_subdirectory(editor)
endif()
add_subdirectory(plugins)

enable_testing()
add_subdirectory(tests)
