if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Sketching LINK nearmiss_editor)
nearmiss_uses_qt(Sketching)
