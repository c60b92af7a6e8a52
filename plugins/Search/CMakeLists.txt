if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(Search LINK pugixml::pugixml)
nearmiss_module(SearchEditor FOLDERS Editor LINK nearmiss_editor Search)
nearmiss_uses_qt(SearchEditor)
