if(NEARMISS_BARE)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS 3DCore 3DRender 3DExtras)
nearmiss_module(View3D LINK nearmiss_editor Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
nearmiss_uses_qt(View3D)
