if(NEARMISS_BARE)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test Xml)

nearmiss_tests(editor nearmiss_editor Qt6::Test Qt6::Xml)
add_dependencies(test_editor nearmiss_plugins)
