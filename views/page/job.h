#pragma once

#include "model/core/progress.h"
#include "views/page/background.h"
#include "views/page/inputs.h"

#include <QPointer>

namespace lacuna {

/// Background work where the newest request wins: the one place where the window meets a thread. Work must
/// capture values (snapshots are cheap) and never a widget. Results arrive on the window's thread.
class Job : public QObject {
    Q_OBJECT

public:
    enum class State { Done, Running, Cancelled, Failed };

    Job(Background& background, QObject* parent);
    ~Job() override;

    /// Says what the work depends on. True if it needs doing: these differ from last time, or it was cut
    /// short.
    template <typename... Values>
    bool inputsChanged(const Values&... values) {
        return inputs_.changed(values...);
    }

    /// Runs `work(progress)`, then gives what it returns to `show`.
    template <typename Work, typename Show>
    void start(const Work& work, const Show& show) {
        using Result = std::invoke_result_t<Work, const Progress&>;
        stream<Result>([work](const Progress& progress, const auto& publish) { publish(work(progress)); },
                       show);
    }

    /// Runs `work(progress, publish)`. Each Result that it publishes on the way goes to `show`.
    template <typename Result, typename Work, typename Show>
    void stream(const Work& work, const Show& show) {
        launch([work, show](const Progress& progress, const Post& post) {
            work(progress, std::function<void(Result)>([&](Result result) {
                     post([show, result = std::move(result)] { show(result); });
                 }));
        });
    }

    void forgetInputs() { inputs_.forget(); }
    void cancel();
    State state() const { return state_; }
    double fraction() const { return progress_.fraction(); }

    /// Why it failed, in words for the user.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void stateChanged(lacuna::Job::State state);

private:
    /// Runs a function on the window's thread, unless the request has been dropped by then.
    using Post = std::function<void(std::function<void()>)>;

    void launch(const std::function<void(const Progress&, const Post&)>& work);
    void setState(State state);

    QPointer<Background> background_;
    Inputs inputs_;
    Progress progress_;
    State state_ = State::Done;
    QString failure_;
};

} // namespace lacuna
