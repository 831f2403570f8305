#include "ui/dumps/thresholds_dialog.h"

#include "widgets/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace ui {
namespace {

class ThresholdsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ui::ThresholdsDialog)
public:
    ThresholdsDialog(QWidget* parent, const analysis::Thresholds& now,
                     std::function<void(const analysis::Thresholds&)> changed)
        : QDialog(parent), m_now(now), m_changed(std::move(changed)), m_form(new QFormLayout(this)) {
        setObjectName("thresholds");
        setWindowTitle(tr("Thresholds"));
        setAttribute(Qt::WA_DeleteOnClose);
        analysis::RuleThresholds& rules = m_now.rules;
        addHeading(tr("Root cause"));
        add(tr("Rounding noise, against the usual for the dtype"), m_now.noise, 1e6, "×")
            ->setObjectName("noise");
        add(tr("Growth of an error within one call"), m_now.growth, 1e6, "×");
        addHeading(tr("Verdicts on statistics"));
        add(tr("Error: the outputs' norm is off by more than"), rules.outputNormError, 1e6, "%")
            ->setObjectName("outputNormError");
        add(tr("… while the inputs' is off by less than"), rules.inputNormError, 1e6, "%");
        add(tr("Warning: the norm's error grows more than"), rules.normGrowth, 1e6, "×");
        add(tr("… or, after exact inputs, is more than"), rules.freshNormError, 1e6, "%");
        addHeading(tr("Verdicts on tensors"));
        add(tr("Error: the outputs' share within 0.1% is below"), rules.outputsClose, 100, "%");
        add(tr("… while the inputs' share is above"), rules.inputsClose, 100, "%");
        add(tr("Warning: the cosine falls by more than"), rules.cosineDrop, 2);
        add(tr("… from inputs whose cosine is above"), rules.inputCosine, 1);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        m_form->addRow(buttons);
        for (QAbstractButton* button : buttons->buttons())
            static_cast<QPushButton*>(button)->setAutoDefault(false); // Enter is for the fields
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            m_now = {};
            for (const auto& [box, value] : m_fields) {
                const QSignalBlocker quiet(box);
                box->setValue(*value * scaleOf(*box));
            }
            m_changed(m_now);
        });
    }

private:
    static double scaleOf(const QDoubleSpinBox& box) { return box.suffix() == "%" ? 100 : 1; }

    void addHeading(const QString& text) {
        QLabel* heading = widgets::plainLabel(text);
        heading->setObjectName("viewName");
        m_form->addRow(heading);
    }

    QDoubleSpinBox* add(const QString& label, double& value, double most, const QString& unit = {}) {
        auto* box = new QDoubleSpinBox;
        box->setSuffix(unit);
        box->setDecimals(unit.isEmpty() ? 3 : 1);
        box->setRange(unit.isEmpty() ? 0.001 : 0.1, most);
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        box->setKeyboardTracking(false);
        box->setAlignment(Qt::AlignRight);
        box->setValue(value * scaleOf(*box));
        m_form->addRow(label, box);
        m_fields.emplace_back(box, &value);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, box, &value](double typed) {
            value = typed / scaleOf(*box);
            m_changed(m_now);
        });
        return box;
    }

    analysis::Thresholds m_now;
    std::function<void(const analysis::Thresholds&)> m_changed;
    QFormLayout* m_form;
    std::vector<std::pair<QDoubleSpinBox*, double*>> m_fields;
};

} // namespace

void showThresholdsDialog(QWidget* parent, const analysis::Thresholds& now,
                          const std::function<void(const analysis::Thresholds&)>& changed) {
    (new ThresholdsDialog(parent, now, changed))->open();
}

} // namespace ui
