if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Directing LINK nearmiss_editor)
nearmiss_uses_qt(Directing)
