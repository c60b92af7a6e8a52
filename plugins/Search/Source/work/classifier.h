#pragma once

#include <Eigen/Core>

namespace nearmiss::search {

/// Gaussian process classification with a probit likelihood, fitted by expectation propagation. The method is
/// that of section 3.6 of Rasmussen and Williams' book, with all sites updated at once.
class Classifier {
public:
    /// `covariance` is the prior's, between the points, and each label is 1 or -1. The points of an earlier
    /// fit have to come first, since it goes on from that fit.
    void fit(const Eigen::MatrixXd& covariance, const Eigen::VectorXd& labels);

    // `across` is the prior covariance between the fitted points, in rows, and new ones.

    /// Of the latent function, which is positive where the label 1 is the more likely.
    Eigen::VectorXd means(const Eigen::MatrixXd& across) const { return across.transpose() * weights_; }
    /// A matrix V such that the posterior covariance between the new points is the prior's less V^T V.
    Eigen::MatrixXd explained(const Eigen::MatrixXd& across) const;

private:
    void factorise(const Eigen::MatrixXd& covariance);

    Eigen::ArrayXd precisions_;      ///< Of the Gaussian site that stands for each label.
    Eigen::ArrayXd weighted_means_;  ///< Each site's mean times its precision.
    Eigen::MatrixXd cholesky_;       ///< Of I + S K S, where S has the roots of the precisions.
    Eigen::VectorXd weights_;
};

/// That the label is 1, where the latent function has this mean and variance.
double probability_of(double mean, double variance);

}  // namespace nearmiss::search
