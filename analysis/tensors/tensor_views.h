// What the window shows of a tensor, alone or beside its golden: a summary, and a slice as a grid.
#pragma once

#include "model/table.h"
#include "model/tensor.h"

#include <stop_token>

namespace analysis {

struct TensorSide {
    // Of the finite elements, and 0 if there are none.
    double min = 0;
    double max = 0;
    double mean = 0;
    double norm = 0;
    std::int64_t finite = 0;
    std::int64_t nans = 0;
    std::int64_t positiveInfinities = 0;
    std::int64_t negativeInfinities = 0;
    std::int64_t zeros = 0;
    std::vector<std::int64_t> histogram; // of the finite elements
};

struct TensorElement {
    std::int64_t flat = 0; // its place in row-major order
    double target = 0;
    double golden = 0; // if paired
};

struct TensorSummary {
    static constexpr std::size_t bins = 64;
    static constexpr std::size_t worstCount = 100;
    static constexpr std::size_t sampleCount = 4000;

    std::string error; // if it is not empty, nothing else is set; also after a stop
    TensorSide target;
    std::optional<TensorSide> golden;
    bool paired =
        false; // there is a golden and the shapes agree; if not, the worst are those of the target alone
    // Both histograms have equal bins from low to high, and low < high.
    double low = 0;
    double high = 1;
    std::vector<TensorElement> sample; // if paired: finite pairs from all over, and the worst finite ones
    std::vector<TensorElement> worst;  // the worst first; if paired, only elements that differ
    std::vector<std::vector<std::int64_t>> worstIndexes; // of those, in the target's shape
    model::Table worstTable;                             // of those: "worst_elements"
};

// In two passes, and the same for any number of threads. `golden` may be null.
TensorSummary summariseTensor(const model::Tensor& target, const model::Tensor* golden, int threads,
                              const std::stop_token& stop = {});

enum class SliceQuantity : std::uint8_t { AbsoluteError, RelativeError, Target, Golden };

// Axes are the target's; the golden's own if its values are asked for and the shapes differ.
struct TensorSliceQuery {
    SliceQuantity quantity = SliceQuantity::Target;
    int rowAxis = -1;                // -1 for one row
    int columnAxis = -1;             // -1 for one column
    std::vector<std::int64_t> index; // one for each axis, ignored on those two; missing ones are 0
    int maxRows = 512;
    int maxColumns = 512;
};

struct TensorSlice {
    std::string error; // if it is not empty, nothing else is set; also after a stop
    int rows = 0;
    int columns = 0;
    std::int64_t rowsPerCell = 1; // the last cell may have fewer
    std::int64_t columnsPerCell = 1;
    // Row by row. Of a cell's elements, a NaN or else the one of the largest magnitude, with its sign.
    // An error is 0 where both sides have the same NaN or infinity, and not finite where only one has.
    std::vector<double> cells;
    std::vector<std::int64_t> flats; // of those elements
};

// `golden` may be null for the target's values.
TensorSlice sliceTensor(const model::Tensor& target, const model::Tensor* golden,
                        const TensorSliceQuery& query, int threads, const std::stop_token& stop = {});
// Over the last two axes that are longer than 1, as far as there are any.
TensorSliceQuery defaultSlice(const model::Tensor& tensor);

std::vector<std::int64_t> indexOfElement(std::span<const std::int64_t> shape, std::int64_t flat);
// "[1, 0, 7]"
std::string indexText(std::span<const std::int64_t> index);

} // namespace analysis
