if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(OpenDrive LINK pugixml::pugixml)
