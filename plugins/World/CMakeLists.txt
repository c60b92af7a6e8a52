if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(World LINK nearmiss_editor)
nearmiss_uses_qt(World)
