if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Story LINK nearmiss_editor)
nearmiss_uses_qt(Story)
