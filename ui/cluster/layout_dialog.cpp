#include "ui/cluster/layout_dialog.h"

#include "analysis/cluster/rank_order.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ui {
namespace {

class ParallelLayoutDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ui::LayoutDialog)
public:
    ParallelLayoutDialog(QWidget* parent, ClusterState& state)
        : QDialog(parent), m_form(new QFormLayout(this)), m_result(widgets::plainLabel()),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setObjectName("layoutDialog");
        setWindowTitle(tr("Parallel Layout"));
        setAttribute(Qt::WA_DeleteOnClose);
        const analysis::Cluster& cluster = *state.answer()->cluster;
        const std::optional<analysis::TypedLayout>& typed = state.workspace().job()->notes.layout;
        m_world = std::max(cluster.worldSize, cluster.ranks.back().number + 1);
        m_worldIsKnown = std::ranges::any_of(cluster.ranks, [](const analysis::ClusterRank& rank) {
            return rank.digest->worldSize.has_value();
        });
        m_layout = typed.value_or(cluster.layout);
        if (!typed)
            m_layout.sizes.data = 0;
        add(tr("&Tensor (TP)"), "tp", m_layout.sizes.tensor)->selectAll();
        add(tr("&Pipeline (PP)"), "pp", m_layout.sizes.pipeline);
        add(tr("&Data (DP)"), "dp", m_layout.sizes.data, 0)->setSpecialValueText(tr("The rest"));
        add(tr("Conte&xt (CP)"), "cp", m_layout.sizes.context);
        add(tr("&Expert (EP)"), "ep", m_layout.sizes.expert);
        auto* order = new QComboBox;
        order->setObjectName("order");
        order->addItems(
            {"Megatron: tp-cp-ep-dp-pp", "Megatron: tp-cp-pp-ep-dp", "MindSpeed", "MindIE", "vLLM"});
        order->setCurrentIndex(static_cast<int>(m_layout.order));
        m_form->addRow(tr("O&rder"), order);
        m_result->setObjectName("layoutResult");
        m_result->setWordWrap(true);
        m_result->setAlignment(Qt::AlignTop);
        m_result->setMinimumHeight(2 * fontMetrics().lineSpacing());
        m_form->addRow(m_result);
        m_form->addRow(m_buttons);
        QPushButton* forget = m_buttons->addButton(tr("Use the Capture's"), QDialogButtonBox::ResetRole);
        forget->setObjectName("forgetLayout");
        forget->setEnabled(typed.has_value());
        connect(order, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_layout.order = static_cast<analysis::RankOrder>(index);
            check();
        });
        connect(forget, &QPushButton::clicked, this, [this, &state] {
            state.setLayout(std::nullopt);
            accept();
        });
        connect(m_buttons, &QDialogButtonBox::accepted, this, [this, &state] {
            state.setLayout(m_layout);
            accept();
        });
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&state.workspace(), &Workspace::jobChanged, this, &QDialog::reject);
        check();
    }

private:
    QSpinBox* add(const QString& label, const char* name, int& size, int least = 1) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, 1 << 20);
        box->setValue(size);
        m_form->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, [this, &size](int typed) {
            size = typed;
            check();
        });
        return box;
    }

    void check() {
        analysis::TypedLayout whole = m_layout;
        if (whole.sizes.data == 0) {
            whole.sizes.data = 1;
            const std::int64_t others = std::max<std::int64_t>(analysis::ranksOfLayout(whole.sizes), 1);
            whole.sizes.data = static_cast<int>((m_world + others - 1) / others);
        }
        const std::int64_t room = analysis::ranksOfLayout(whole.sizes);
        QString fault = widgets::qt(analysis::layoutFault(whole));
        if (fault.isEmpty() && (room < m_world || (m_worldIsKnown && room > m_world)))
            fault = tr("they make %1 ranks, and the job has %2").arg(room).arg(m_world);
        m_result->setText(
            fault.isEmpty() ? tr("%1: %2 ranks").arg(widgets::qt(analysis::layoutText(whole.sizes))).arg(room)
                            : tr("These sizes do not fit: %1.").arg(fault));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
    }

    analysis::TypedLayout m_layout;
    int m_world = 0;
    bool m_worldIsKnown = false; // or ranks beyond the last captured one may be missing
    QFormLayout* m_form;
    QLabel* m_result;
    QDialogButtonBox* m_buttons;
};

} // namespace

void showLayoutDialog(QWidget* parent, ClusterState& state) {
    (new ParallelLayoutDialog(parent, state))->open();
}

} // namespace ui
