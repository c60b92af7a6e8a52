if(NEARMISS_BARE)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Gui 3DCore 3DRender 3DExtras)
find_package(assimp REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs videoio)
# The two modules share the first library. Only an export loads the video encoder.
nearmiss_module(View3DScene FOLDERS Scene LINK nearmiss_render assimp::assimp Qt6::Gui Qt6::3DCore Qt6::3DRender)
target_compile_definitions(View3DScene PUBLIC QT_NO_KEYWORDS)
target_compile_options(View3DScene PRIVATE -O1)
target_precompile_headers(View3DScene PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <ranges> <set> <variant> <fmt/format.h>)
nearmiss_module(View3DExport FOLDERS Export LINK View3DScene nearmiss_render Qt6::Gui Qt6::3DCore Qt6::3DRender ${OpenCV_LIBS})
nearmiss_module(View3D FOLDERS Editor LINK View3DScene Actors nearmiss_editor Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
nearmiss_uses_qt(View3D)
