if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Lights LINK nearmiss_editor)
nearmiss_uses_qt(Lights)
