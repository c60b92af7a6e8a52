#include "models/scene/measures/likeness.h"

#include <algorithm>
#include <numeric>

#include <Eigen/Eigenvalues>

namespace nearmiss::scene {
namespace {

using Eigen::MatrixXd;

MatrixXd matrix_of(const Embeddings& rows) {
    MatrixXd matrix(std::ssize(rows), std::ssize(rows.front()));
    for (int row = 0; row < matrix.rows(); ++row) std::ranges::copy(rows[row], matrix.row(row).begin());
    return matrix;
}

MatrixXd centred(const MatrixXd& rows) {
    return rows.rowwise() - rows.colwise().mean();
}

MatrixXd root_of(const MatrixXd& symmetric) {
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(symmetric);
    return solver.eigenvectors() * solver.eigenvalues().cwiseMax(0).cwiseSqrt().asDiagonal() *
           solver.eigenvectors().transpose();
}

/// Between all pairs of rows, less their mean.
Eigen::VectorXd distances_in(const MatrixXd& rows) {
    Eigen::VectorXd distances(rows.rows() * (rows.rows() - 1) / 2);
    for (int i = 0, next = 0; i < rows.rows(); ++i) {
        for (int j = 0; j < i; ++j) distances[next++] = (rows.row(i) - rows.row(j)).norm();
    }
    return distances.array() - distances.mean();
}

}  // namespace

double frechet_distance(const Embeddings& a, const Embeddings& b) {
    const MatrixXd first = matrix_of(a), second = matrix_of(b);
    const auto covariance = [](const MatrixXd& rows) -> MatrixXd {
        const MatrixXd spread = centred(rows);
        return spread.transpose() * spread / static_cast<double>(rows.rows() - 1);
    };
    const MatrixXd root = root_of(covariance(first));
    const MatrixXd other = covariance(second);
    const double square = (first.colwise().mean() - second.colwise().mean()).squaredNorm() +
                          root.squaredNorm() + other.trace() - 2 * root_of(root * other * root).trace();
    return std::sqrt(std::max(square, 0.0));
}

Adherence adherence_of(const Embeddings& generated, const Embeddings& references) {
    const MatrixXd made = centred(matrix_of(generated)), meant = centred(matrix_of(references));
    const MatrixXd cosines = made.rowwise().normalized() * meant.rowwise().normalized().transpose();
    const double paired = cosines.diagonal().mean();
    const double shuffled =
        (cosines.sum() - cosines.trace()) / static_cast<double>(cosines.size() - cosines.rows());
    return {paired, paired - shuffled, distances_in(made).normalized().dot(distances_in(meant).normalized())};
}

double lane_distance(const SceneRows& a, const SceneRows& b) {
    constexpr std::array points{0, lane_points / 2, lane_points - 1};
    std::vector<float> from_a(a.lane_count(), 1e9), from_b(b.lane_count(), 1e9);
    for (int i = 0; i < a.lane_count(); ++i) {
        for (int j = 0; j < b.lane_count(); ++j) {
            float square = 0;
            for (const int point : points) {
                for (const int column : {2 * point, 2 * point + 1}) {
                    const float apart =
                        a.lanes[i * lane_features + column] - b.lanes[j * lane_features + column];
                    square += apart * apart;
                }
            }
            from_a[i] = std::min(from_a[i], square);
            from_b[j] = std::min(from_b[j], square);
        }
    }
    const auto mean_of = [&](const std::vector<float>& squares) {
        const auto metres = [&](float square) { return std::sqrt(square / points.size()); };
        return std::transform_reduce(squares.begin(), squares.end(), 0.0, std::plus{}, metres) /
               static_cast<double>(squares.size());
    };
    return (mean_of(from_a) + mean_of(from_b)) / 2;
}

}  // namespace nearmiss::scene
