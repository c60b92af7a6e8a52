if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(Search LINK nearmiss_evidence pugixml::pugixml)
nearmiss_module(SearchEditor FOLDERS Editor LINK nearmiss_editor nearmiss_evidence Search)
nearmiss_uses_qt(SearchEditor)
