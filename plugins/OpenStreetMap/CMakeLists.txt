if(NEARMISS_BARE)
    return()
endif()

find_package(GEOS REQUIRED)
find_package(PROJ REQUIRED)
nearmiss_module(OpenStreetMap LINK nearmiss_io GEOS::geos_c PROJ::proj)
