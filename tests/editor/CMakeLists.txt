if(NEARMISS_BARE)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test Xml)
find_package(pugixml REQUIRED)

nearmiss_tests(editor nearmiss_editor Story Qt6::Test Qt6::Xml pugixml::pugixml)
target_sources(test_editor PRIVATE ../plugins/judges.cpp)
add_dependencies(test_editor nearmiss_plugins)
