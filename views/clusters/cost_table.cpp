#include "views/clusters/cost_table.h"

#include "model/core/text.h"
#include "model/methods/catalogue.h"
#include "model/settings/measures.h"
#include "model/studies/clusters/shortcut_cost.h"
#include "model/studies/findings.h"
#include "views/look/labels.h"

#include <QGridLayout>

namespace lacuna {

CostTable::CostTable(QWidget* parent) : QWidget(parent) {
    const auto named = [](QLabel* label, const QString& name) {
        label->setObjectName(name);
        return label;
    };
    auto* words = new QVBoxLayout;
    words->addWidget(paragraphLabel(tr("What the shortcut costs"), TextRole::Heading));
    words->addWidget(named(paragraphLabel({}, TextRole::Strong, ColourRole::Accent), "verdict"));
    words->addStretch();

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    const QList<std::pair<QString, QString>> figures{{"name", {}},
                                                     {"offline", tr("Offline")},
                                                     {"query", tr("One query")},
                                                     {"rmse", tr("RMSE")},
                                                     {"mae", tr("MAE")}};
    for (int column = 0; const auto& [key, heading] : figures) {
        const bool names = column == 0;
        grid->addWidget(plainLabel(heading, TextRole::Body, ColourRole::Muted), 0, column, Qt::AlignRight);
        for (const int row : {1, 2}) {
            grid->addWidget(named(plainLabel({}, names ? TextRole::Strong : TextRole::Body),
                                  (row == 1 ? "clusters-" : "top-k-") + key),
                            row, column, names ? Qt::AlignLeft : Qt::AlignRight);
        }
        ++column;
    }
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addSpacing(16);
    row->addLayout(grid);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(named(captionLabel(), "cost-test"));
    setText("clusters-name", tr("Clusters"));
    setText("top-k-name", tr("Top k"));
}

void CostTable::display(const ShortcutCost& cost) {
    setText("top-k-name", tr("Top %1").arg(*cost.neighbours.settings.k));
    setText("clusters-offline", queryTimeText(cost.clusters.offlineSeconds));
    setText("top-k-offline", tr("none"));
    for (const auto& [prefix, method] :
         {std::pair(QString("clusters-"), &cost.clusters), {"top-k-", &cost.neighbours}}) {
        setText(prefix + "query", queryTimeText(method->querySeconds));
        setText(prefix + "rmse", scoreText(method->score.rmse, 3));
        setText(prefix + "mae", scoreText(method->score.mae, 3));
    }
    setText("verdict", cost.verdict());
    setText("cost-test", tr("By %1. %2 %3")
                             .arg(labelOf(cost.clusters.settings.similarity), cost.test,
                                  referenceText(cost.references, 0)));
}

void CostTable::setText(const QString& name, const QString& text) {
    findChild<QLabel*>(name)->setText(text);
}

} // namespace lacuna
