#include "plugins/View3D/Scene/actors/gltf_model.h"

#include <map>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "runtime/core/error.h"
#include "runtime/core/files.h"

namespace nearmiss::view3d {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_model_bytes = 256 << 20;
constexpr std::size_t max_triangles = 1'000'000;

/// glTF has y up and its front towards z.
Vec3 from_gltf(const aiVector3D& a) {
    return {a.z, a.x, a.y};
}

Colour colour_of(const aiColor4D& linear) {
    const auto byte = [](float value) {
        return static_cast<std::uint32_t>(
            std::lround(255 * std::pow(std::fmin(std::fmax(value, 0), 1), 1 / 2.2)));
    };
    return {byte(linear.r) << 16 | byte(linear.g) << 8 | byte(linear.b)};
}

std::string texture_named(const std::string& name, const aiScene& scene, const fs::path& folder) {
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str()))
        return {reinterpret_cast<const char*>(embedded->pcData),
                embedded->mHeight == 0 ? embedded->mWidth : 0};
    return naming_file(name, [&] { return read_file(folder / name, max_model_bytes); });
}

/// Takes the model's bounds to the box, which stands on the ground under its centre.
class Fitting {
public:
    Fitting(const aiScene& scene, const Size& size) {
        Vec3 low{HUGE_VAL, HUGE_VAL, HUGE_VAL}, high = -1 * low;
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
                const Vec3 point = from_gltf(vertex);
                low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
                high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
            }
        }
        Vec3 span = high - low;
        if (!(norm(span) > 0 && std::isfinite(norm(span)))) throw Error("has no shape");
        foot_ = raised(lerp(low, high, 0.5).ground(), low.z);
        // Many vehicles are modelled with their front towards x.
        is_sideways_ = size.length > 1.5 * size.width && span.y > span.x;
        if (is_sideways_) std::swap(span.x, span.y);
        const auto factor = [](double wanted, double given) { return given > 0 ? wanted / given : 1; };
        scale_ = {factor(size.length, span.x), factor(size.width, span.y), factor(size.height, span.z)};
    }

    Vec3 point(const aiVector3D& given) const {
        const Vec3 a = turned(from_gltf(given) - foot_);
        return {a.x * scale_.x, a.y * scale_.y, a.z * scale_.z};
    }
    Vec3 normal(const aiVector3D& given) const {
        const Vec3 a = turned(from_gltf(given));
        return unit({a.x / scale_.x, a.y / scale_.y, a.z / scale_.z});
    }

private:
    Vec3 turned(Vec3 a) const { return is_sideways_ ? Vec3{a.y, -a.x, a.z} : a; }

    Vec3 foot_;
    Vec3 scale_;
    bool is_sideways_ = false;
};

void add_part(Mesh& mesh, const aiMesh& part, const aiMaterial& material, const Fitting& fitting) {
    constexpr float glossy_roughness = 0.5;
    aiColor4D base(1, 1, 1, 1);
    float roughness = 1;
    material.Get(AI_MATKEY_BASE_COLOR, base);
    material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
    const bool is_textured = !mesh.texture.empty() && part.HasTextureCoords(0);
    const Finish finish = is_textured                    ? Finish::textured
                          : roughness < glossy_roughness ? Finish::paint
                                                         : Finish::matte;
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
        if (face.mNumIndices != 3 || !part.HasNormals()) continue;
        for (const unsigned i : std::span(face.mIndices, 3)) {
            const aiVector3D uv = is_textured ? part.mTextureCoords[0][i] : aiVector3D();
            mesh.add_corner(
                {fitting.point(part.mVertices[i]), fitting.normal(part.mNormals[i]), {uv.x, uv.y}},
                {colour_of(part.HasVertexColors(0) ? base * part.mColors[0][i] : base), finish});
        }
    }
}

}  // namespace

std::vector<Mesh> read_model(const fs::path& file, const Size& size) {
    if (extension_of(file) != "gltf" && extension_of(file) != "glb")
        throw Error("is not a .gltf or .glb file");
    // This names the cause if it is missing, too large or no plain file.
    read_file(file, max_model_bytes);
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(
        file.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                           aiProcess_PreTransformVertices | aiProcess_GenNormals | aiProcess_FlipUVs);
    if (!scene) throw Error("cannot be read as glTF: {}", importer.GetErrorString());
    const Fitting fitting(*scene, size);
    std::map<std::string, Mesh> by_texture;
    std::size_t triangles = 0;
    for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) {
        triangles += part->mNumFaces;
        if (triangles > max_triangles) throw Error("has more than {} triangles", max_triangles);
        const aiMaterial& material = *scene->mMaterials[part->mMaterialIndex];
        aiString texture;
        material.GetTexture(aiTextureType_BASE_COLOR, 0, &texture);
        const auto [entry, is_new] = by_texture.try_emplace(texture.C_Str());
        if (is_new && texture.length > 0)
            entry->second.texture = texture_named(entry->first, *scene, file.parent_path());
        add_part(entry->second, *part, material, fitting);
    }
    std::vector<Mesh> meshes;
    for (auto& [name, mesh] : by_texture) meshes.push_back(std::move(mesh));
    return meshes;
}

}  // namespace nearmiss::view3d
