#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

#include <QDir>

namespace lacuna {

/// Carries out a lesson's directives, such as "@page table". It reads each table once, so that steps share
/// one snapshot and the pages keep what they have computed.
class SceneBuilder {
public:
    /// A lesson's own files are looked for in `folder`. Outside it, it may read only those `agreed`.
    SceneBuilder(const QString& folder, QString samples, QStringList agreed, Progress progress);

    static QStringList verbs();

    /// The class sample, on the Table page.
    Scene firstScene();

    /// `verb` is one of verbs(). Throws an Error that says what it takes.
    void direct(Scene& scene, const QString& verb, const QStringList& words);

    bool hasOwnTables() const { return hasOwnTables_; }

private:
    const Scene& table(const QString& name);
    QString permitted(const QString& name) const;
    void permitTestFile(Scene& scene) const;
    void chargeFor(const Scene& changed, bool copied);

    QDir folder_;
    QString samples_;
    QStringList agreed_;
    Progress progress_;
    QMap<QString, Scene> tables_;
    bool hasOwnTables_ = false;
    /// How many more bytes the changed tables may take. Each table that is read adds its own size.
    qint64 allowance_;
};

/// Whether `live` has every change that turns `before` into `after`, and there is at least one.
bool hasReached(const Scene& live, const Scene& before, const Scene& after);

} // namespace lacuna
