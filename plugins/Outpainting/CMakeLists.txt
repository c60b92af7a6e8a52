if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Outpainting LINK nearmiss_editor)
nearmiss_uses_qt(Outpainting)
