if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
nearmiss_module(Sumo FOLDERS Source ../Shared/sumo LINK pugixml::pugixml ZLIB::ZLIB)
