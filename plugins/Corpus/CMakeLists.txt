if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(Corpus FOLDERS Source ../Shared/sumo LINK nearmiss_corpus pugixml::pugixml)
