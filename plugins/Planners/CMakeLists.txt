if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Planners LINK nearmiss_evidence)
