if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Sight LINK nearmiss_editor)
nearmiss_uses_qt(Sight)
