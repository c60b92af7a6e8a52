#include "plugins/Dashcam/Source/seeing/calibration.h"

#include <memory>
#include <sstream>

#include <opencv2/core.hpp>
extern "C" {
#include <libavcodec/avcodec.h>
}

#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/scenario/photo.h"

namespace nearmiss::dashcam {
namespace {

Calibration from_kitti(const std::string& numbers, int width, int height) {
    std::istringstream stream(numbers);
    stream.imbue(std::locale::classic());
    std::array<double, 12> p{};
    for (double& value : p) stream >> value;
    if (!stream) throw Error("its P2 does not have 12 numbers");
    return {{width, height, {p[0], p[5]}, {p[2], p[6]}}, {}, p[3] / p[0]};
}

Calibration from_opencv(const std::string& text, int width, int height) {
    cv::Mat matrix, distortion;
    cv::Size size;
    bool is_fisheye = false;
    try {
        const cv::FileStorage storage(text, cv::FileStorage::READ | cv::FileStorage::MEMORY);
        storage["camera_matrix"].mat().convertTo(matrix, CV_64F);
        storage["distortion_coefficients"].mat().convertTo(distortion, CV_64F);
        const std::string model = storage["distortion_model"];
        is_fisheye =
            static_cast<int>(storage["fisheye_model"]) != 0 || model == "equidistant" || model == "fisheye";
        cv::read(storage["image_width"], size.width, width);
        cv::read(storage["image_height"], size.height, height);
    } catch (const cv::Exception&) {
        matrix.release();
    }
    if (matrix.size() != cv::Size(3, 3) || size.empty())
        throw Error("is neither OpenCV's calibration with a camera_matrix, nor KITTI's with a P2");
    if (std::abs(size.aspectRatio() * height / width - 1) > 0.02)
        throw Error("is for pictures of {}×{}, and this one has another shape, {}×{}", size.width,
                    size.height, width, height);
    if (std::ranges::count(std::array<std::size_t, 6>{0, 4, 5, 8, 12, 14}, distortion.total()) == 0)
        throw Error("has {} distortion coefficients, which no model of OpenCV has", distortion.total());
    if (is_fisheye && distortion.total() != 4)
        throw Error("has {} distortion coefficients, and a fisheye has 4", distortion.total());
    const cv::Matx33d k = matrix;
    const Lens lens{size.width, size.height, {k(0, 0), k(1, 1)}, {k(0, 2), k(1, 2)}};
    return {lens.resized(width, height),
            distortion.empty() ? std::vector<double>() : std::vector<double>(distortion.reshape(1, 1)), 0,
            is_fisheye};
}

template <class Object>
auto owned(Object* object, void (*free)(Object**)) {
    return std::shared_ptr<Object>(object, [free](Object* each) { free(&each); });
}

}  // namespace

Calibration read_calibration(const std::filesystem::path& file, int width, int height) {
    return naming_file(file, [&] {
        const std::string text = read_file(file, 1 << 20);
        const std::size_t p2 = text.find("P2:");
        Calibration calibration = p2 == std::string::npos ? from_opencv(text, width, height)
                                                          : from_kitti(text.substr(p2 + 3), width, height);
        const Lens& lens = calibration.lens;
        if (!(lens.fov() >= least_fov && lens.fov() <= most_fov &&
              std::abs(lens.focal.y / lens.focal.x - 1) < 0.5 &&
              std::abs(lens.centre.x / width - 0.5) < 0.3 && std::abs(lens.centre.y / height - 0.5) < 0.5))
            throw Error("its focal length or centre does not fit a picture of {}×{}", width, height);
        return calibration;
    });
}

std::optional<double> focal_by_exif(std::string bytes) {
    constexpr double film_diagonal = 43.27;
    if (bytes.find("Exif") == std::string::npos && bytes.find("EXIF") == std::string::npos)
        return std::nullopt;
    const AVCodec* codec =
        avcodec_find_decoder(bytes.starts_with("RIFF") ? AV_CODEC_ID_WEBP : AV_CODEC_ID_MJPEG);
    const auto context = owned(avcodec_alloc_context3(codec), avcodec_free_context);
    const auto packet = owned(av_packet_alloc(), av_packet_free);
    const auto frame = owned(av_frame_alloc(), av_frame_free);
    context->log_level_offset = AV_LOG_MAX_OFFSET;
    packet->size = static_cast<int>(bytes.size());
    packet->data = reinterpret_cast<std::uint8_t*>(bytes.append(AV_INPUT_BUFFER_PADDING_SIZE, '\0').data());
    if (avcodec_open2(context.get(), codec, nullptr) < 0 ||
        avcodec_send_packet(context.get(), packet.get()) < 0 ||
        avcodec_receive_frame(context.get(), frame.get()) < 0)
        return std::nullopt;
    const AVDictionaryEntry* entry = av_dict_get(frame->metadata, "FocalLengthIn35mmFilm", nullptr, 0);
    const long millimetres = entry ? std::strtol(entry->value, nullptr, 10) : 0;
    return millimetres > 0 ? std::optional(static_cast<double>(millimetres) / film_diagonal) : std::nullopt;
}

}  // namespace nearmiss::dashcam
