#include "plugins/Osi/Fmu/unpacked_fmu.h"

#include <algorithm>
#include <clocale>
#include <cstring>
#include <memory>
#include <set>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "runtime/core/error.h"

namespace nearmiss::osi {
namespace {

namespace fs = std::filesystem;

/// Unpacked, which leaves room for a network's weights.
constexpr std::int64_t most_bytes = std::int64_t{16} << 30;
constexpr int most_files = 200'000;

/// libarchive gives names in the thread's locale, and gives none that the "C" locale cannot spell.
class Utf8Locale {
public:
    Utf8Locale() : utf8_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(utf8_)) {}
    ~Utf8Locale() {
        uselocale(before_);
        if (utf8_) freelocale(utf8_);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    locale_t utf8_;
    locale_t before_;
};

/// Tools on Windows write backslashes.
fs::path path_inside(const char* name) {
    std::string text = name ? name : "";
    std::ranges::replace(text, '\\', '/');
    const fs::path path = text;
    if (path.empty() || path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0)
        throw Error("holds the path \"{}\", which does not stay inside it", text);
    return path;
}

[[noreturn]] void throw_damaged(archive* zip) {
    const char* cause = archive_error_string(zip);
    throw Error("is no ZIP archive, or is damaged ({})", cause ? cause : "");
}

void unpack_entry(archive* zip, archive_entry* entry, const fs::path& folder) {
    const fs::path path = folder / path_inside(archive_entry_pathname(entry));
    fs::create_directories(path.parent_path());
    if (archive_entry_filetype(entry) == AE_IFLNK)
        return fs::create_symlink(path_inside(archive_entry_symlink(entry)), path);
    if (archive_entry_filetype(entry) != AE_IFREG || !path.has_filename()) return;
    // Executable, because an FMU may start a program among its resources.
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0700);
    if (file < 0) throw Error("cannot be unpacked: {}", std::strerror(errno));
    const int status = archive_read_data_into_fd(zip, file);
    close(file);
    if (status != ARCHIVE_OK) throw_damaged(zip);
}

void unpack(const fs::path& file, const fs::path& folder) {
    constexpr std::size_t block_bytes = 1 << 16;
    const Utf8Locale locale;
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_filename(zip.get(), file.c_str(), block_bytes) != ARCHIVE_OK)
        throw_damaged(zip.get());
    std::int64_t bytes = 0;
    archive_entry* entry = nullptr;
    for (int count = 1, status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;
         ++count) {
        if (status < ARCHIVE_WARN) throw_damaged(zip.get());
        bytes += std::clamp<std::int64_t>(archive_entry_size(entry), 0, most_bytes + 1);
        if (bytes > most_bytes || count > most_files)
            throw Error("holds more than {} GB or {} files", most_bytes >> 30, most_files);
        unpack_entry(zip.get(), entry, folder);
    }
}

std::string platform_for(int fmi_version) {
    utsname system{};
    uname(&system);
    return fmi_version == 2 ? "linux64" : fmt::format("{}-linux", system.machine);
}

}  // namespace

UnpackedFmu::UnpackedFmu(const fs::path& file) {
    if (std::error_code missing; !fs::is_regular_file(file, missing))
        throw Error("does not exist, or is no file");
    unpack(file, folder_.path());
    const fs::path xml = "modelDescription.xml";
    if (!fs::exists(folder_ / xml)) throw Error("has no {} at its top, so it is no FMU", xml.string());
    description_ = naming_file(xml, [&] { return read_model_description(read_file(folder_ / xml)); });

    const fs::path library =
        fs::path("binaries") / platform_for(description_.fmi_version) / (description_.identifier + ".so");
    library_ = fs::absolute(folder_ / library);
    if (fs::exists(library_)) return;
    std::set<std::string> platforms;
    std::error_code missing;
    for (const fs::path& platform : fs::directory_iterator(folder_ / "binaries", missing))
        platforms.insert(platform.filename().string());
    if (platforms.empty()) throw Error("has no {}; build it for Linux", library.string());
    throw Error("has no {}; it has binaries for {}", library.string(), fmt::join(platforms, ", "));
}

}  // namespace nearmiss::osi
