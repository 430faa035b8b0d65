#pragma once

#include "model/studies/findings.h"
#include "views/look/result_table.h"

namespace lacuna {

/// A League, with each row's merit drawn as a dot and whiskers.
class LeagueTable : public ResultTable {
    Q_OBJECT

public:
    LeagueTable();

    /// Keeps the same method highlighted as rows arrive and move.
    void setLeague(const League& league);
    const League& league() const { return league_; }

    /// The settings of the highlighted row, if it has any.
    std::optional<Settings> markedSettings() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Shares the height among the rows. They shrink before they scroll.
    void spreadRows();

    League league_;
};

} // namespace lacuna
