cmake_minimum_required(VERSION 3.25)
project(Nearmiss VERSION 0.1.0 LANGUAGES CXX)

option(NEARMISS_BARE "Build only what a GPU host without Qt, OpenCV or XML can build" OFF)
option(NEARMISS_CUDA "Build the CUDA forms of the kernels, and use the CUDA back end of LibTorch" OFF)
option(NEARMISS_WERROR "Treat compiler warnings as errors" OFF)

set(NEARMISS_SANITIZE "" CACHE STRING "The value of -fsanitize, if any")

include(nearmiss.cmake)

if(NEARMISS_CUDA)
    set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 86-real 89-real 90 CACHE STRING "The GPUs to compile for")
    set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
    set(CMAKE_CUDA_STANDARD 20)
    set(CMAKE_CUDA_EXTENSIONS OFF)
    enable_language(CUDA)
    set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)  # CMake knows it only from 3.25.2 on.
endif()

add_subdirectory(kernels)
add_subdirectory(runtime)
add_subdirectory(models)
if(NOT NEARMISS_BARE)
    add_subdirectory(editor)
    add_subdirectory(packaging)
endif()
add_subdirectory(plugins)

enable_testing()
add_subdirectory(tests)
