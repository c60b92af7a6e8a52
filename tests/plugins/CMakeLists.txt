find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs videoio calib3d)
find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
nearmiss_tests(plugins nearmiss_corpus Iconv::Iconv pugixml::pugixml ${OpenCV_LIBS})
add_dependencies(test_plugins nearmiss_plugins)
add_dependencies(test_plugins nearmiss)
set_source_files_properties(command_line.cpp command_line_test.cpp exploring_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "NEARMISS_CMAKE=\"${CMAKE_COMMAND}\";NEARMISS_COMPILER=\"${CMAKE_CXX_COMPILER}\";NEARMISS_PROGRAM=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/nearmiss\";NEARMISS_SLURM_SCRIPT=\"${CMAKE_CURRENT_SOURCE_DIR}/with_slurm.sh\"")
target_link_libraries(test_plugins PRIVATE nearmiss_evidence Dashcam ScenarioControl)
set_source_files_properties(carla_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "NEARMISS_SCENARIO_RUNNER_SCRIPT=\"${CMAKE_CURRENT_SOURCE_DIR}/scenario_runner/play.py\"")
