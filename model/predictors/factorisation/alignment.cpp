#include "model/predictors/factorisation/alignment.h"

#include "model/core/parallel.h"

#include <Eigen/SVD>

namespace lacuna {

void alignFactors(FitState& state, const FitState& target, const Progress& progress) {
    using Block = Eigen::Map<Eigen::MatrixXf, Eigen::Unaligned, Eigen::OuterStride<>>;
    using ConstBlock = Eigen::Map<const Eigen::MatrixXf, Eigen::Unaligned, Eigen::OuterStride<>>;
    constexpr int rowsPerRun = 512;
    const int rank = state.users.factors.width();
    const Eigen::OuterStride<> stride(state.users.factors.stride());

    // The orthogonal Procrustes problem. A few hundred rows of each side settle it.
    Eigen::MatrixXf overlap = Eigen::MatrixXf::Zero(rank, rank);
    for (const auto side : {&FitState::users, &FitState::items}) {
        const int rows = std::min(rowsPerRun, (state.*side).factors.size());
        overlap.noalias() += ConstBlock((target.*side).factors[0], rank, rows, stride) *
                             ConstBlock((state.*side).factors[0], rank, rows, stride).transpose();
    }
    const Eigen::JacobiSVD<Eigen::MatrixXf, Eigen::NoQRPreconditioner> svd(overlap, Eigen::ComputeFullU |
                                                                                        Eigen::ComputeFullV);
    const Eigen::MatrixXf rotation = svd.matrixU() * svd.matrixV().transpose();
    for (FloatRows* factors : {&state.users.factors, &state.items.factors}) {
        parallelRuns(factors->size(), rowsPerRun, [&](int begin, int end) {
            progress.check();
            Block block((*factors)[begin], rank, end - begin, stride);
            block = rotation * block;
        });
    }
}

} // namespace lacuna
