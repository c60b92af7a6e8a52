if(NEARMISS_BARE)
    return()
endif()

find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
nearmiss_module(OpenScenario LINK Iconv::Iconv pugixml::pugixml)
