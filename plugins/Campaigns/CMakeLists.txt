if(NEARMISS_BARE)
    return()
endif()

find_package(pugixml REQUIRED)
nearmiss_module(Campaigns LINK Search HtmlReport nearmiss_evidence nearmiss_render pugixml::pugixml)
