#include "plugins/Search/Source/work/classifier.h"

#include <numbers>

#include <Eigen/Cholesky>

namespace nearmiss::search {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;

constexpr int first_sweeps = 30, later_sweeps = 8;
/// Updating all sites at once oscillates without it.
constexpr double damping = 0.5;
constexpr double least_precision = 1e-12;

/// The standard normal density at z, over its integral up to z.
double inverse_mills_ratio(double z) {
    constexpr double underflow = -30;
    if (z < underflow) return -z - 1 / z;
    return std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) / probability_of(z, 0);
}

}  // namespace

double probability_of(double mean, double variance) {
    return std::erfc(-mean / std::sqrt(2 * (1 + std::max(variance, 0.0)))) / 2;
}

void Classifier::factorise(const MatrixXd& covariance) {
    const Eigen::VectorXd roots = precisions_.sqrt();
    cholesky_ = roots.asDiagonal() * covariance * roots.asDiagonal();
    cholesky_.diagonal().array() += 1;
    const Eigen::LLT<Eigen::Ref<MatrixXd>> in_place(cholesky_);
    const Eigen::VectorXd scaled = roots.cwiseProduct(covariance * weighted_means_.matrix());
    weights_ = weighted_means_.matrix() - roots.cwiseProduct(in_place.solve(scaled));
}

MatrixXd Classifier::explained(const MatrixXd& across) const {
    MatrixXd result = precisions_.sqrt().matrix().asDiagonal() * across;
    if (result.size() > 0) cholesky_.triangularView<Eigen::Lower>().solveInPlace(result);
    return result;
}

void Classifier::fit(const MatrixXd& covariance, const Eigen::VectorXd& labels) {
    if (labels.size() == precisions_.size()) return;
    const int sweeps = precisions_.size() == 0 ? first_sweeps : later_sweeps;
    precisions_.conservativeResizeLike(ArrayXd::Zero(labels.size()));
    weighted_means_.conservativeResizeLike(ArrayXd::Zero(labels.size()));
    factorise(covariance);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        const Eigen::VectorXd mean = means(covariance);
        const Eigen::VectorXd variance =
            covariance.diagonal() - explained(covariance).colwise().squaredNorm().transpose();
        for (Eigen::Index i = 0; i < labels.size(); ++i) {
            // The cavity is the posterior without this site. The new site makes up its moments with the
            // label.
            const double cavity_variance = 1 / std::max(1 / variance[i] - precisions_[i], least_precision);
            const double cavity_mean = cavity_variance * (mean[i] / variance[i] - weighted_means_[i]);
            const double scale = std::sqrt(1 + cavity_variance), z = labels[i] * cavity_mean / scale;
            const double ratio = inverse_mills_ratio(z), gain = cavity_variance / scale;
            const double new_mean = cavity_mean + labels[i] * gain * ratio;
            const double new_variance = cavity_variance - gain * gain * ratio * (z + ratio);
            precisions_[i] = std::lerp(std::max(1 / new_variance - 1 / cavity_variance, least_precision),
                                       precisions_[i], damping);
            weighted_means_[i] = std::lerp(new_mean / new_variance - cavity_mean / cavity_variance,
                                           weighted_means_[i], damping);
        }
        factorise(covariance);
    }
}

}  // namespace nearmiss::search
