#include "tests/simulator/stages/migration_simulator.h"

#include <QDir>
#include <QFile>

namespace simulator {
namespace {

constexpr const char* simulatedTrainingScript = R"(# Simulated. This script is not meant to run.
import torch
from torch.utils.data import DataLoader

from model import Net


def main(data):
    loader = DataLoader(data,
                        batch_size=32)
    model = Net().cuda()
    optimizer = torch.optim.AdamW(model.parameters(), lr=3e-4)
    for tokens, labels in loader:
        tokens = tokens.to("cuda")
        model(tokens, labels).backward()
        optimizer.step()
    torch._C._cuda_clearCublasWorkspaces()
)";

constexpr const char* simulatedModelScript = R"(# Simulated. This script is not meant to run.
import torch
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(32000, 512)
        self.head = nn.Linear(512, 32000)

    def forward(self, tokens, labels):
        x = self.embed(tokens)
        spread = torch.cdist(x, x).mean()
        return nn.functional.cross_entropy(self.head(x), labels) + spread
)";

constexpr const char* simulatedSpeedAdvice =
    R"csv(NA,NA,NA,TASK_QUEUE_ENABLE,Simulated: turn the task queue on.
train.py,9,10,torch.utils.data.DataLoader,"Simulated: pin the batches, with pin_memory=True."
train.py,12,12,torch.optim.AdamW,Simulated: a fused optimiser is faster.
train.py,14,14,to,"Simulated: copy in the background, with non_blocking=True."
model.py,10,10,torch.nn.Linear,"Simulated: a fused layer is faster.

    y = torch.npu_linear(x, weight, bias)"
)csv";

constexpr const char* simulatedChanges = R"(File,Start Line,End Line,Operation Type,Message
train.py,3,3,INSERT,import torch_npu
train.py,11,11,MODIFY,change function cuda to npu
train.py,14,14,MODIFY,"replace string ""cuda"" with ""npu"""
)";

constexpr const char* simulatedMigrationLog =
    R"(2026-01-01 00:00:00 [INFO]    [Progress:  0.00%]  Start the analysis of tools/convert.py.
2026-01-01 00:00:00 [WARNING] [Progress:  0.00%]  /simulated/tools/convert.py has unsupported python syntax, skip.
2026-01-01 00:00:01 [INFO]    [Progress: 33.33%]  Start the analysis of model.py.
2026-01-01 00:00:01 [WARNING] [Progress: 33.33%]  line: 15 ~ 15 Operation Type: HAVE AFFINITY API Message: torch.nn.functional.cross_entropy
2026-01-01 00:00:02 [INFO]    [Progress:100.00%]  The simulated run succeeded.
)";

} // namespace

bool writeMigrationSample(const QString& folder) {
    const auto write = [&](const QString& name, const QByteArray& text) {
        QFile file(QDir(folder).filePath(name));
        return QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) &&
               file.write(text) == text.size() && file.flush();
    };
    const QString out = "simulated_msft/transplant_result_file/";
    const QByteArray header = "File,Start Line,End Line,OP,Tips\n";
    return write("simulated/train.py", simulatedTrainingScript) &&
           write("simulated/model.py", simulatedModelScript) &&
           write(out + "unsupported_api.csv", header + "model.py,14,14,torch.cdist,-\n") &&
           write(out + "unknown_api.csv", header + "train.py,17,17,torch._C._cuda_clearCublasWorkspaces\n") &&
           write(out + "cuda_op_list.csv", "File,Api\n") &&
           write(out + "api_precision_advice.csv",
                 header + "model.py,9,9,torch.nn.Embedding,Simulated: its gradient varies between runs.\n") &&
           write(out + "api_performance_advice.csv", header + simulatedSpeedAdvice) &&
           write(out + "affinity_api_call.csv",
                 "File,Start Line,End Line,Api Type,Api Call Name,Affinity Api Name\n"
                 ",15,15,torch,torch.nn.functional.cross_entropy,simulated.fused_cross_entropy\n") &&
           write(out + "change_list.csv", simulatedChanges) &&
           write(out + "msFmkTranspltlog.txt", simulatedMigrationLog);
}

} // namespace simulator
