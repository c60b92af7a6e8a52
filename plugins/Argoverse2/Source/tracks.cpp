#include "plugins/Argoverse2/Source/tracks.h"

#include <arrow/array.h>
#include <arrow/compute/cast.h>
#include <arrow/io/memory.h>
#include <arrow/table.h>
#include <parquet/arrow/reader.h>

#include "runtime/core/files.h"

namespace nearmiss::argoverse2 {
namespace {

constexpr std::int64_t most_rows = 2'000'000;

void require(const arrow::Status& status) {
    if (!status.ok()) throw Error("cannot be read as Parquet: {}", status.message());
}

template <class Value>
Value required(arrow::Result<Value> result) {
    require(result.status());
    return std::move(result).ValueOrDie();
}

void require_rows(std::int64_t count) {
    if (count < 1 || count > most_rows)
        throw Error("has {} rows, and a scenario has from 1 to {}", count, most_rows);
}

std::shared_ptr<arrow::RecordBatch> rows_in(const std::filesystem::path& file) {
    const auto bytes = std::make_shared<arrow::io::BufferReader>(arrow::Buffer::FromString(read_file(file)));
    const auto reader = required(parquet::arrow::OpenFile(bytes, arrow::default_memory_pool()));
    require_rows(reader->parquet_reader()->metadata()->num_rows());
    std::shared_ptr<arrow::Table> table;
    require(reader->ReadTable(&table));
    // A damaged file need not hold what its footer says, and Arrow's accessors check nothing.
    require(table->ValidateFull());
    require_rows(table->num_rows());
    return required(table->CombineChunksToBatch());
}

template <class Array>
std::shared_ptr<Array> column(const arrow::RecordBatch& rows, const std::string& name) {
    const auto found = rows.GetColumnByName(name);
    if (!found) throw Error("is not an Argoverse 2 motion forecasting scenario: it has no column {}", name);
    if (found->null_count() > 0) throw Error("has empty cells in the column {}", name);
    return std::static_pointer_cast<Array>(required(
        arrow::compute::Cast(*found, arrow::TypeTraits<typename Array::TypeClass>::type_singleton())));
}

ActorType type_of(std::string_view name) {
    static const std::map<std::string_view, ActorType> types{{"vehicle", ActorType::car},
                                                             {"bus", ActorType::bus},
                                                             {"motorcyclist", ActorType::motorbike},
                                                             {"cyclist", ActorType::bicycle},
                                                             {"pedestrian", ActorType::pedestrian}};
    return types.contains(name) ? types.at(name) : ActorType::object;
}

}  // namespace

Log read_log(const std::filesystem::path& file) {
    const auto rows = rows_in(file);
    const auto ids = column<arrow::StringArray>(*rows, "track_id");
    const auto types = column<arrow::StringArray>(*rows, "object_type");
    const auto frames = column<arrow::Int64Array>(*rows, "timestep");
    const auto numbers = [&](const char* name) { return column<arrow::DoubleArray>(*rows, name); };
    const std::array values{numbers("position_x"), numbers("position_y"), numbers("heading"),
                            numbers("velocity_x"), numbers("velocity_y")};

    Log log{column<arrow::StringArray>(*rows, "scenario_id")->GetString(0)};
    std::map<std::string, std::size_t> indices;
    for (std::int64_t row = 0; row < rows->num_rows(); ++row) {
        const auto [index, is_new] = indices.try_emplace(ids->GetString(row), log.actors.size());
        if (is_new) {
            const ActorType type = type_of(types->GetView(row));
            log.actors.push_back(
                {index->first == "AV" ? std::string(ego_id) : index->first, type, typical_size(type)});
        }
        const auto value = [&](int which) { return values[which]->Value(row); };
        log.actors[index->second].add(frames->Value(row), {{value(0), value(1)}, 0, value(2)},
                                      {value(3), value(4)});
    }
    return log;
}

}  // namespace nearmiss::argoverse2
