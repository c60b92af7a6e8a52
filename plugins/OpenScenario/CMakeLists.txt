if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(OpenScenario LINK pugixml::pugixml)
