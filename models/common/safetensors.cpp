#include "models/common/safetensors.h"

#include <cstring>

#include "runtime/core/files.h"
#include "runtime/core/json_integer.h"
#include "runtime/core/random.h"

namespace nearmiss {
namespace {

constexpr std::size_t prefix_bytes = sizeof(std::uint64_t);
// The format has no checksum of its own, and a flipped bit would otherwise pass as a weight.
constexpr auto checksum_key = "nearmiss_checksum";

std::string hash_of(std::string_view bytes) {
    return fmt::format("{:016x}", stable_hash(bytes));
}

std::size_t element_bytes(const std::string& dtype) {
    static const std::map<std::string, std::size_t> sizes{{"F32", 4}, {"F16", 2}, {"BF16", 2}, {"I64", 8},
                                                          {"I32", 4}, {"I16", 2}, {"I8", 1},   {"U8", 1}};
    if (!sizes.contains(dtype)) throw Error("has a tensor of the unsupported type {}", dtype);
    return sizes.at(dtype);
}

StoredTensor read_tensor(const std::string& name, const Json& entry, std::string_view data) {
    StoredTensor tensor;
    entry.at("dtype").get_to(tensor.dtype);
    for (const Json& side : entry.at("shape")) tensor.shape.push_back(integer_in<std::int64_t>(side));
    const auto begin = integer_in<std::size_t>(entry.at("data_offsets").at(0));
    const auto end = integer_in<std::size_t>(entry.at("data_offsets").at(1));
    if (end > data.size()) throw Error("is cut off inside the tensor {}", name);
    std::size_t bytes = element_bytes(tensor.dtype);
    bool impossible = begin > end;
    for (const std::int64_t side : tensor.shape)
        impossible |= side < 0 || __builtin_mul_overflow(bytes, side, &bytes);
    if (impossible || bytes != end - begin)
        throw Error("is damaged: the tensor {} does not have its stated size", name);
    tensor.bytes = data.substr(begin, bytes);
    return tensor;
}

}  // namespace

TensorFile read_safetensors(const std::filesystem::path& file) {
    return naming_file(file, [&] {
        const std::string bytes = read_file(file);
        std::uint64_t header_bytes = 0;
        if (bytes.size() > prefix_bytes) std::memcpy(&header_bytes, bytes.data(), prefix_bytes);
        if (header_bytes == 0 || header_bytes > bytes.size() - prefix_bytes) {
            throw Error("is not a safetensors file, or is cut off");
        }
        const Json header = parse_json(std::string_view(bytes).substr(prefix_bytes, header_bytes));
        const std::string_view data = std::string_view(bytes).substr(prefix_bytes + header_bytes);

        TensorFile content;
        for (const auto& [name, entry] : header.items()) {
            if (name == "__metadata__") {
                entry.get_to(content.metadata);
            } else {
                content.tensors[name] = read_tensor(name, entry, data);
            }
        }
        content.hash = hash_of(data);
        const auto checksum = content.metadata.extract(checksum_key);
        if (checksum && checksum.mapped() != content.hash)
            throw Error("is damaged: its checksum does not match");
        return content;
    });
}

void write_safetensors(const TensorFile& content, const std::filesystem::path& file) {
    Json header{{"__metadata__", content.metadata}};
    std::string data;
    for (const auto& [name, tensor] : content.tensors) {
        header[name] = {{"dtype", tensor.dtype},
                        {"shape", tensor.shape},
                        {"data_offsets", {data.size(), data.size() + tensor.bytes.size()}}};
        data += tensor.bytes;
    }
    header["__metadata__"][checksum_key] = hash_of(data);
    std::string text = header.dump();
    text.resize((text.size() + prefix_bytes - 1) / prefix_bytes * prefix_bytes, ' ');
    const std::uint64_t header_bytes = text.size();
    write_file(file, std::string(reinterpret_cast<const char*>(&header_bytes), prefix_bytes) + text + data);
}

TensorFile read_weights(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) {
        throw Error(
            "{}: these weights are missing; restore them, point NEARMISS_WEIGHTS at a folder that has them, "
            "or make them with `nearmiss train all`",
            file.string());
    }
    return read_safetensors(file);
}

}  // namespace nearmiss
