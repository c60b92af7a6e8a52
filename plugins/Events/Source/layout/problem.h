#pragma once

#include <functional>

#include "plugins/Events/Source/layout/motion.h"

// A bounded least-squares problem over plans. It knows nothing of what they mean.

namespace nearmiss::scene {

class Problem;

/// Each is 0 where the constraint holds, and grows by about 1 for each metre by which it does not.
using Residuals = std::array<double, 6>;

struct Constraint {
    /// In the order in which they are given up. A preference stands for a usual value, and was not asked for.
    enum class Weight { preference, detail, essential };

    std::vector<std::size_t> plans;  ///< All whose motions it reads.
    std::function<Residuals(const Problem&)> residuals;
    Weight weight = Weight::essential;
};

/// One of a plan's `unknowns`.
struct Variable {
    std::size_t plan = 0;
    std::size_t index = 0;
};

class Problem {
public:
    /// A plan, with what the solver has found out about it.
    struct Entry {
        Plan plan;
        Motion motion{};
        Correction correction{};
        double crashes_at = HUGE_VAL;  ///< Its estimate holds only until then.
        bool is_settled = false;       ///< It has crashed, and its correction holds what followed.
        double pet_error = 0;          ///< Of the estimate of its post-encroachment time.
    };

    /// `evaluations` counts the work, and outlives this and its copies.
    Problem(int& evaluations, int last_frame) : evaluations_(&evaluations), last_frame_(last_frame) {}

    std::vector<Entry> entries;
    std::vector<Constraint> constraints;

    const Plan& plan(std::size_t index) const { return entries[index].plan; }
    const Motion& motion(std::size_t index) const { return entries[index].motion; }
    const Trace& trace(std::size_t index) const { return entries[index].motion.trace; }
    int last_frame() const { return last_frame_; }

    /// After its plan or its correction has changed.
    void update(std::size_t index);
    void set_last_frame(int frame);
    /// Rounds times to frames, and speeds and rates that were changed. Only a `scan` changes them afterwards.
    void round();

    /// The free unknowns of those plans, up to that sort.
    std::vector<Variable> variables(std::span<const std::size_t> plans, Unknown::Sort last);
    Unknown& unknown(Variable variable) { return *entries[variable.plan].plan.unknowns()[variable.index]; }

    /// The root of the sum of all squared residuals.
    double violation() const;
    /// Of that weight or less. Returns their violation.
    double drop_unmet(Constraint::Weight weight, double tolerance);

    /// The Levenberg-Marquardt method, until the violation is under `tolerance`. Returns whether it is.
    bool descend(std::span<const Variable> variables, double tolerance);
    /// Tries near and far values of each variable in turn, which finds a way out where the residuals are
    /// flat.
    void scan(std::span<const Variable> variables, double tolerance);

private:
    std::vector<Residuals> residuals() const;
    /// Sets the unknown, and brings the residuals that depend on it up to date.
    void change(Variable variable, double value, std::vector<Residuals>& residuals);

    int* evaluations_;
    int last_frame_;
    bool is_rounded_ = false;
};

}  // namespace nearmiss::scene
