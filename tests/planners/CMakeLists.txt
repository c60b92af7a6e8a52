find_package(LibArchive REQUIRED)
find_package(protobuf CONFIG REQUIRED)

add_library(follower_fmu MODULE fixtures/fmu.cpp)
nearmiss_configure(follower_fmu)
target_link_libraries(follower_fmu PRIVATE osi_messages)
set_target_properties(follower_fmu PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

nearmiss_tests(planners nearmiss_evidence LibArchive::LibArchive)
add_dependencies(test_planners follower_fmu nearmiss nearmiss_plugins)
set_source_files_properties(stacks.cpp PROPERTIES COMPILE_DEFINITIONS
    "NEARMISS_FOLLOWER_FMU=\"$<TARGET_FILE:follower_fmu>\";NEARMISS_PROTOC=\"$<TARGET_FILE:protobuf::protoc>\";NEARMISS_SOURCE=\"${PROJECT_SOURCE_DIR}\"")
