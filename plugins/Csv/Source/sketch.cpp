#include "plugins/Csv/Source/sketch.h"

#include <algorithm>
#include <optional>

#include "plugins/Csv/Source/numbers.h"
#include "plugins/Csv/Source/table.h"
#include "runtime/core/error.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::csv {
namespace {

/// The words of a heading, in lower case: "x" and "m" for "X [m]".
std::vector<std::string> words_of(std::string_view heading) {
    std::vector<std::string> words(1);
    for (const char letter : heading) {
        if (std::string_view(" _()[]/#").find(letter) == std::string_view::npos) {
            words.back() += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

struct Quantity {
    std::vector<std::string_view> names;  ///< Messages use the first.
    std::vector<std::string_view> units;  ///< Spellings of the one unit that is read.
};

const std::vector<std::string_view> metres{"m", "metres", "meters"};
const Quantity x_quantity{{"x"}, metres};
const Quantity y_quantity{{"y"}, metres};
const Quantity time_quantity{{"time", "t", "timestamp"}, {"s", "sec", "seconds"}};

bool begins_with_name(std::string_view heading, const Quantity& quantity) {
    const std::vector<std::string> words = words_of(heading);
    return !words.empty() && words.size() <= 2 && std::ranges::count(quantity.names, words.front()) > 0;
}

bool is_header(const Row& row) {
    const auto has = [&](const Quantity& quantity) {
        return std::ranges::any_of(row.cells,
                                   [&](const auto& cell) { return begins_with_name(cell, quantity); });
    };
    return has(x_quantity) && has(y_quantity);
}

/// A heading such as "time (ms)" is refused, not passed over, unless there is a proper one as well.
std::optional<std::size_t> column_of(const Row& header, const Quantity& quantity) {
    std::optional<std::size_t> column;
    std::string_view other_unit;
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        if (!begins_with_name(header.cells[i], quantity)) continue;
        const std::vector<std::string> words = words_of(header.cells[i]);
        if (words.size() > 1 && std::ranges::count(quantity.units, words.back()) == 0) {
            other_unit = header.cells[i];
        } else if (std::exchange(column, i)) {
            throw Error("line {}: there are two columns for {}", header.line, quantity.names.front());
        }
    }
    if (!column && !other_unit.empty()) {
        throw Error("line {}: the column \"{}\" must be called {} and be in {}", header.line, other_unit,
                    quantity.names.front(), quantity.units.back());
    }
    return column;
}

struct Table {
    char separator = ',';
    Row header;
    std::vector<Row> rows;
};

Table find_table(std::string_view text) {
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<Row> rows = split_rows(text, separator);
        const auto found = std::ranges::find_if(rows, is_header);
        if (found == rows.end()) continue;
        Table table{separator, *found};
        std::copy_if(found, rows.end(), std::back_inserter(table.rows),
                     [&](const Row& row) { return row.cells != table.header.cells; });
        return table;
    }
    throw Error("has no row that names the columns x and y; a sketch starts with \"x,y\" or \"x,y,time\"");
}

struct Cell {
    int line = 0;
    std::string_view column;
    std::string_view text;
};

std::vector<Cell> cells_of(const Table& table, const Quantity& quantity) {
    const std::optional<std::size_t> column = column_of(table.header, quantity);
    std::vector<Cell> cells;
    for (const Row& row : table.rows) {
        const bool present = column && *column < row.cells.size();
        cells.push_back(
            {row.line, quantity.names.front(), present ? row.cells[*column] : std::string_view()});
    }
    return cells;
}

/// The first number that reads only one way settles it for the file.
char decimal_mark_of(const std::vector<Cell>& cells, char separator) {
    for (const Cell& cell : cells) {
        const bool by_point = parse_number(cell.text, '.').has_value();
        if (by_point != parse_number(cell.text, ',').has_value()) return by_point ? '.' : ',';
    }
    const auto with = [&](char mark) {
        return std::ranges::find_if(cells,
                                    [&](const Cell& cell) { return cell.text.find(mark) != cell.text.npos; });
    };
    const auto doubtful = with(',');
    if (doubtful == cells.end()) return '.';
    if (separator == ';' && with('.') == cells.end()) return ',';
    throw Error("line {}: the comma in \"{}\" may mark decimals or thousands; write it as in 1234.5",
                doubtful->line, doubtful->text);
}

double number_in(const Cell& cell, char decimal_mark) {
    constexpr std::size_t most_shown = 40;
    if (const auto value = parse_number(cell.text, decimal_mark)) return *value;
    if (cell.text.empty()) throw Error("line {}: {} is missing", cell.line, cell.column);
    throw Error("line {}: {} is \"{}\", which is not a number such as 12{}5", cell.line, cell.column,
                cell.text.substr(0, most_shown), decimal_mark);
}

void check_shape(const Table& table) {
    if (table.rows.empty()) throw Error("has no points below its header on line {}", table.header.line);
    if (table.separator != ',') return;
    for (const Row& row : table.rows) {
        if (row.cells.size() > table.header.cells.size()) {
            throw Error(
                "line {}: there are {} values for {} columns; between commas, write decimals with a point",
                row.line, row.cells.size(), table.header.cells.size());
        }
    }
}

}  // namespace

Sketch read_sketch(std::string bytes) {
    const Table table = find_table(decode(std::move(bytes)));
    check_shape(table);
    const std::vector<Cell> xs = cells_of(table, x_quantity);
    const std::vector<Cell> ys = cells_of(table, y_quantity);
    const std::vector<Cell> times = cells_of(table, time_quantity);
    std::vector<Cell> all;
    for (const auto* column : {&xs, &ys, &times}) all.insert(all.end(), column->begin(), column->end());
    const char mark = decimal_mark_of(all, table.separator);
    const bool timed = std::ranges::any_of(times, [](const Cell& cell) { return !cell.text.empty(); });

    Sketch sketch;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        sketch.points.push_back({number_in(xs[i], mark), number_in(ys[i], mark)});
        if (!timed) continue;
        sketch.times.push_back(number_in(times[i], mark));
        if (i > 0 && sketch.times[i] <= sketch.times[i - 1]) {
            throw Error("line {}: time is \"{}\", which is not later than the row before", times[i].line,
                        times[i].text);
        }
    }
    validate(sketch);
    return sketch;
}

}  // namespace nearmiss::csv
