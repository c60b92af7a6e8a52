#include "plugins/Search/Source/work/boundary.h"

#include <numeric>

#include "plugins/Search/Source/work/classifier.h"
#include "runtime/core/random.h"

namespace nearmiss::search {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Cells = std::vector<int>;

constexpr int cells_per_run = 5, least_usual_runs = 50, most_usual_runs = 500;
/// The first round spreads this share of the runs over the grid, and the later ones are a share of those
/// done.
constexpr int first_round_divisor = 8, least_first_round = 24, round_divisor = 12, least_round = 8;
/// In a larger grid, each round chooses among so many cells, which are drawn anew.
constexpr std::size_t most_candidates = 2000;

// The prior is a Matérn kernel of order 3/2. Its numbers were chosen on four grids of the R157 cut-in, which
// `nearmiss eval boundary` does not use.

/// In lengths of an axis.
constexpr double length_scale = 1;
/// So much larger than the probit's unit noise that a result is all but certain once it is measured.
constexpr double prior_variance = 3e4;
/// The distance between neighbours on an axis of few values, and between any two on one without an order.
constexpr double longest_step = 0.25;
/// What a chosen cell is expected to tell, as noise relative to the variance that it has.
constexpr double label_noise = 0.3;

/// One of the two questions that decide a result, with the cells that have answered it.
struct Question {
    Cells cells;
    std::vector<double> labels;
    Classifier classifier;

    void add(int cell, bool is_so) {
        cells.push_back(cell);
        labels.push_back(is_so ? 1 : -1);
    }
};

/// The latent function of a question at the candidates of a round.
struct Belief {
    VectorXd means;
    VectorXd variances;
    MatrixXd explained;

    double probability(Index candidate) const {
        return probability_of(means[candidate], variances[candidate]);
    }

    /// A cell that is about to be run makes its neighbours less worth running in the same round.
    void expect_label(Index candidate, const VectorXd& prior) {
        const VectorXd covariance = prior - explained.transpose() * explained.col(candidate);
        const VectorXd row = covariance / std::sqrt(1 + (1 + label_noise) * std::abs(covariance[candidate]));
        variances -= row.cwiseAbs2();
        explained.conservativeResize(explained.rows() + 1, Eigen::NoChange);
        explained.bottomRows(1) = row.transpose();
    }
};

}  // namespace

int Grid::cell_count() const {
    int count = 1;
    for (const GridAxis& axis : axes) count *= static_cast<int>(axis.values.size());
    return count;
}

int Grid::run_count() const {
    const int usual = std::clamp(cell_count() / cells_per_run, least_usual_runs, most_usual_runs);
    return std::min(cell_count(), ordered_runs > 0 ? ordered_runs : usual);
}

struct Boundary::State {
    Grid grid;  ///< With each value replaced by its place on its axis.
    std::map<int, TestStatus> results;
    Question passes;
    Question fails;  ///< Asked of those that do not pass.

    /// One column for each cell.
    MatrixXd places_of(const Cells& cells) const {
        MatrixXd places(grid.axes.size(), cells.size());
        for (Index column = 0; std::size_t rest : cells) {
            for (std::size_t i = grid.axes.size(); i-- > 0; rest /= grid.axes[i].values.size())
                places(static_cast<Index>(i), column) =
                    grid.axes[i].values[rest % grid.axes[i].values.size()];
            ++column;
        }
        return places;
    }

    MatrixXd covariance(const Cells& rows, const Cells& columns) const {
        const MatrixXd from = places_of(rows), to = places_of(columns);
        MatrixXd result(from.cols(), to.cols());
        for (Index column = 0; column < to.cols(); ++column) {
            for (Index row = 0; row < from.cols(); ++row) {
                double squared = 0;
                for (Index i = 0; const GridAxis& axis : grid.axes) {
                    const double apart = from(i, row) - to(i, column);
                    squared += axis.is_ordered || apart == 0 ? apart * apart : longest_step * longest_step;
                    ++i;
                }
                const double scaled = std::sqrt(3 * squared) / length_scale;
                result(row, column) = prior_variance * (1 + scaled) * std::exp(-scaled);
            }
        }
        return result;
    }

    void fit(Question& question) const {
        question.classifier.fit(covariance(question.cells, question.cells),
                                VectorXd::Map(question.labels.data(), std::ssize(question.labels)));
    }

    Belief belief_of(Question& question, const Cells& cells) const {
        fit(question);
        const MatrixXd across = covariance(question.cells, cells);
        Belief belief{.means = question.classifier.means(across),
                      .explained = question.classifier.explained(across)};
        belief.variances = prior_variance - belief.explained.colwise().squaredNorm().transpose().array();
        return belief;
    }

    Cells candidates() const {
        Cells cells;
        for (int cell = 0, count = grid.cell_count(); cell < count; ++cell) {
            if (!results.contains(cell)) cells.push_back(cell);
        }
        if (cells.size() <= most_candidates) return cells;
        Random(results.size()).shuffle(cells);
        cells.resize(most_candidates);
        return cells;
    }

    /// Each is as far from those before it as can be.
    Cells spread_over(const Cells& cells, int count) const {
        Cells chosen;
        VectorXd likeness = VectorXd::Zero(std::ssize(cells));
        while (std::ssize(chosen) < count) {
            chosen.push_back(cells[std::ranges::min_element(likeness) - likeness.begin()]);
            likeness = likeness.cwiseMax(covariance(cells, {chosen.back()}));
        }
        return chosen;
    }

    Cells least_certain_of(const Cells& cells, int count) {
        Belief pass = belief_of(passes, cells), fail = belief_of(fails, cells);
        std::vector<bool> is_chosen(cells.size());
        const auto certainty = [&](Index i) {
            const double passing = pass.probability(i), failing = fail.probability(i);
            return is_chosen[i] ? HUGE_VAL
                                : std::max(passing, (1 - passing) * std::max(failing, 1 - failing));
        };
        Cells chosen;
        while (std::ssize(chosen) < count) {
            const Index next = std::ranges::min(std::views::iota(Index{0}, std::ssize(cells)), {}, certainty);
            is_chosen[next] = true;
            chosen.push_back(cells[next]);
            const VectorXd prior = covariance(cells, {cells[next]});
            pass.expect_label(next, prior);
            fail.expect_label(next, prior);
        }
        return chosen;
    }
};

Boundary::Boundary(Grid grid) : state_(std::make_unique<State>(std::move(grid))) {
    for (GridAxis& axis : state_->grid.axes) {
        std::vector<double> sorted = axis.values;
        std::ranges::sort(sorted);
        const double step = std::min(longest_step, 1 / std::max(static_cast<double>(sorted.size()) - 1, 1.0));
        for (double& value : axis.values)
            value = step * static_cast<double>(std::ranges::lower_bound(sorted, value) - sorted.begin());
    }
}

Boundary::Boundary(Boundary&&) noexcept = default;
Boundary::~Boundary() = default;

void Boundary::add(int cell, TestStatus status) {
    if (!state_->results.emplace(cell, status).second) return;
    state_->passes.add(cell, status == TestStatus::pass);
    if (status != TestStatus::pass) state_->fails.add(cell, status == TestStatus::fail);
}

std::vector<int> Boundary::next_cells() {
    const int runs = state_->grid.run_count(), done = static_cast<int>(state_->results.size());
    if (done >= runs) return {};
    Cells cells = state_->candidates();
    if (runs == state_->grid.cell_count()) return cells;
    if (done == 0)
        return state_->spread_over(cells,
                                   std::min(runs, std::max(least_first_round, runs / first_round_divisor)));
    return state_->least_certain_of(cells,
                                    std::min(runs - done, std::max(least_round, done / round_divisor)));
}

std::vector<TestStatus> Boundary::estimates() {
    State& state = *state_;
    std::vector<TestStatus> all(state.grid.cell_count());
    state.fit(state.passes);
    state.fit(state.fails);
    // In blocks, so that memory does not grow with the runs times the cells.
    for (std::size_t first = 0; first < all.size(); first += most_candidates) {
        Cells cells(std::min(most_candidates, all.size() - first));
        std::iota(cells.begin(), cells.end(), static_cast<int>(first));
        const VectorXd passing = state.passes.classifier.means(state.covariance(state.passes.cells, cells)),
                       failing = state.fails.classifier.means(state.covariance(state.fails.cells, cells));
        for (Index i = 0; i < passing.size(); ++i) {
            all[first + i] = passing[i] > 0    ? TestStatus::pass
                             : failing[i] >= 0 ? TestStatus::fail
                                               : TestStatus::not_tested;
        }
    }
    for (const auto& [cell, status] : state.results) all[cell] = status;
    return all;
}

}  // namespace nearmiss::search
