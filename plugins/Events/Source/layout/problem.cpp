#include "plugins/Events/Source/layout/problem.h"

#include <algorithm>
#include <utility>

#include <Eigen/Cholesky>

namespace nearmiss::scene {
namespace {

Eigen::Map<const Eigen::VectorXd> vector_of(const std::vector<Residuals>& residuals) {
    return {residuals.empty() ? nullptr : residuals.front().data(),
            static_cast<Eigen::Index>(residuals.size() * Residuals().size())};
}

double norm_of(const Residuals& residuals) {
    return Eigen::Map<const Eigen::VectorXd>(residuals.data(), std::ssize(residuals)).norm();
}

}  // namespace

void Problem::update(std::size_t index) {
    Entry& entry = entries[index];
    entry.motion = Motion(entry.plan, last_frame_, is_rounded_);
    entry.motion.correct(entry.correction);
    *evaluations_ += 1 + static_cast<int>(entry.plan.members.size());
}

void Problem::set_last_frame(int frame) {
    if (std::exchange(last_frame_, frame) == frame) return;
    for (std::size_t index = 0; index < entries.size(); ++index) update(index);
}

void Problem::round() {
    if (std::exchange(is_rounded_, true)) return;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        for (Unknown* unknown : entries[index].plan.unknowns()) {
            if (unknown->value != unknown->usual) unknown->set(unknown->rounded(unknown->value));
        }
        update(index);
    }
}

std::vector<Variable> Problem::variables(std::span<const std::size_t> plans, Unknown::Sort last) {
    std::vector<Variable> found;
    for (const std::size_t plan : plans) {
        const std::vector<Unknown*> unknowns = entries[plan].plan.unknowns();
        for (std::size_t index = 0; index < unknowns.size() && !entries[plan].is_settled; ++index) {
            if (unknowns[index]->is_free() && unknowns[index]->sort <= last) found.push_back({plan, index});
        }
    }
    return found;
}

std::vector<Residuals> Problem::residuals() const {
    std::vector<Residuals> all;
    all.reserve(constraints.size());
    for (const Constraint& constraint : constraints) all.push_back(constraint.residuals(*this));
    return all;
}

double Problem::violation() const {
    return vector_of(residuals()).norm();
}

double Problem::drop_unmet(Constraint::Weight weight, double tolerance) {
    double dropped = 0;
    std::erase_if(constraints, [&](const Constraint& constraint) {
        const double violation = constraint.weight <= weight ? norm_of(constraint.residuals(*this)) : 0;
        if (violation > tolerance) dropped = std::hypot(dropped, violation);
        return violation > tolerance;
    });
    return dropped;
}

void Problem::change(Variable variable, double value, std::vector<Residuals>& residuals) {
    unknown(variable).value = value;
    update(variable.plan);
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        if (std::ranges::count(constraints[i].plans, variable.plan) > 0)
            residuals[i] = constraints[i].residuals(*this);
    }
}

bool Problem::descend(std::span<const Variable> all, double tolerance) {
    constexpr int most_iterations = 14, most_retries = 5;
    // In spreads.
    constexpr double probe = 2e-3, longest_step = 6;
    constexpr double least_damping = 1e-6, growth = 20, least_gain = 0.02;
    std::vector<Variable> variables(all.begin(), all.end());
    // A rounded number has no derivative.
    std::erase_if(variables,
                  [&](Variable each) { return is_rounded_ && unknown(each).rounded(probe) != probe; });
    const auto count = static_cast<Eigen::Index>(variables.size());
    std::vector<Residuals> now = residuals();
    double damping = least_damping;
    for (int iteration = 0; iteration < most_iterations && count > 0; ++iteration) {
        const double cost = vector_of(now).norm();
        if (cost < tolerance) break;
        Eigen::MatrixXd jacobian(vector_of(now).size(), count);
        std::vector<double> values;
        for (const Variable variable : variables) {
            const Unknown own = unknown(variable);
            const double step = own.value + probe * own.spread() > own.most ? -probe : probe;
            Motion motion = std::move(entries[variable.plan].motion);
            std::vector<Residuals> probed = now;
            change(variable, own.value + step * own.spread(), probed);
            unknown(variable).value = own.value;
            entries[variable.plan].motion = std::move(motion);
            auto column = jacobian.col(std::ssize(values));
            column = (vector_of(probed) - vector_of(now)) / step;
            // One that its bound holds back takes no part.
            const double slope = column.dot(vector_of(now));
            if ((slope > 0 && own.value <= own.least) || (slope < 0 && own.value >= own.most))
                column.setZero();
            values.push_back(own.value);
        }
        const auto move_by = [&](const Eigen::VectorXd& step) {
            for (std::size_t i = 0; i < variables.size(); ++i) {
                Unknown& own = unknown(variables[i]);
                own.set(values[i] + step[static_cast<Eigen::Index>(i)] * own.spread());
                if (i + 1 == variables.size() || variables[i + 1].plan != variables[i].plan)
                    update(variables[i].plan);
            }
        };
        const Eigen::MatrixXd normal = jacobian.transpose() * jacobian;
        const Eigen::VectorXd gradient = jacobian.transpose() * vector_of(now);
        bool has_gained = false;
        for (int retry = 0; retry < most_retries && !has_gained && gradient.norm() > 0; ++retry) {
            const double scale = normal.diagonal().maxCoeff();
            Eigen::VectorXd step =
                -(normal + damping * scale * Eigen::MatrixXd::Identity(count, count)).ldlt().solve(gradient);
            step *= std::min(1.0, longest_step / (1 + retry) / step.lpNorm<Eigen::Infinity>());
            if (!step.allFinite()) break;
            move_by(step);
            std::vector<Residuals> next = residuals();
            has_gained = vector_of(next).norm() < cost;
            damping = std::max(has_gained ? damping / growth : damping * growth * (1 + retry), least_damping);
            if (has_gained) now = std::move(next);
        }
        if (!has_gained) move_by(Eigen::VectorXd::Zero(count));
        if (vector_of(now).norm() > (1 - least_gain) * cost) break;
    }
    return vector_of(now).norm() < tolerance;
}

void Problem::scan(std::span<const Variable> variables, double tolerance) {
    // In spreads, and what each costs, so that of two values that are as good the nearer is taken.
    constexpr std::array steps{0.25, 0.5, 1.0, 1.7, 2.7, 4.2, 6.5, 10.0, 16.0};
    constexpr double price = 0.01;
    std::vector<Residuals> now = residuals();
    for (const Variable variable : variables) {
        const Unknown own = unknown(variable);
        double best = own.value, least = vector_of(now).norm();
        if (least < tolerance) return;
        for (const double step : steps) {
            for (const double sign : {1, -1}) {
                const double exact = own.value + sign * step * own.spread();
                const double value = is_rounded_ ? own.rounded(exact) : exact;
                if (value < own.least || value > own.most || price * step > least) continue;
                change(variable, value, now);
                const double cost = vector_of(now).norm() + price * step;
                if (cost < least) std::tie(best, least) = std::pair(value, cost);
            }
        }
        change(variable, best, now);
    }
}

}  // namespace nearmiss::scene
