if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(Corpus LINK nearmiss_corpus pugixml::pugixml)
