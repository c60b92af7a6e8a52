if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Roads LINK nearmiss_editor)
nearmiss_uses_qt(Roads)
