if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
nearmiss_module(Search LINK nearmiss_evidence Eigen3::Eigen pugixml::pugixml)
nearmiss_module(SearchEditor FOLDERS Editor LINK nearmiss_editor nearmiss_evidence Search)
nearmiss_uses_qt(SearchEditor)
