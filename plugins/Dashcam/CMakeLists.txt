if(NEARMISS_BARE)
    return()
endif()

find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs videoio calib3d)
find_package(Eigen3 REQUIRED NO_MODULE)
# FFmpeg comes with OpenCV. It reads EXIF, which OpenCV keeps to itself.
find_library(AVCODEC avcodec REQUIRED)
find_library(AVUTIL avutil REQUIRED)
find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
# LibYAML comes with Hugging Face's client. OpenCV reads only the YAML that it wrote itself.
find_library(YAML yaml REQUIRED)
nearmiss_module(Dashcam LINK nearmiss_render ScenarioControl Events nearmiss_request nearmiss_vision Eigen3::Eigen ${OpenCV_LIBS} ${AVCODEC} ${AVUTIL}
    Iconv::Iconv pugixml::pugixml ${YAML})
