if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Requests LINK nearmiss_editor)
nearmiss_uses_qt(Requests)
