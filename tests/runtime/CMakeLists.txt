nearmiss_tests(runtime)

add_library(greeter MODULE fixtures/greeter.cpp)
nearmiss_configure(greeter)
add_dependencies(test_runtime greeter)
set_source_files_properties(scenario_file_test.cpp story_file_test.cpp
    PROPERTIES COMPILE_DEFINITIONS NEARMISS_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
