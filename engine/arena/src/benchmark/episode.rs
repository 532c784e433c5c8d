//! The rules of one episode: what to ask next, what an answer costs, and when it is over.
//! Nothing here touches a clock, a file or a network.

use serde::Serialize;

use super::budgets::{Budgets, milliseconds};
use super::chat::Exchange;
use super::contract;
use super::harness::{self, Harness, Message};
use super::model::MissingUsage;
use super::outcome::{Reason, Trouble};
use super::plan::Row;
use super::record::{Cost, End, Entry, Fault, Figures, Hashes, Sent, Turn};
use super::reply::{NoReply, Reply};
use crate::digest::Digest;
use crate::play::attempt::{Attempt, Ending, Observation, Share, Terms};

pub(crate) struct Episode<'a> {
    row: Row<'a>,
    budgets: &'a Budgets,
    attempt: Attempt,
    harness: Box<dyn Harness>,
    instructions: Message,
    feedback: String,
    cost: Cost,
    /// The name that the endpoint first answered under.
    pub(crate) served: Option<String>,
    /// How often this turn's request has failed.
    pub(crate) faults_in_a_row: u32,
    /// What the last fault asked for.
    pub(crate) wait_milliseconds: u64,
    stop: Option<Reason>,
}

pub(crate) enum Next {
    Ask(Request),
    End(End),
}

pub(crate) struct Request {
    pub(crate) body: Vec<u8>,
    pub(crate) timeout_milliseconds: u64,
    sent: Sent,
    prompt: Message,
}

impl Request {
    pub(crate) fn max_output_tokens(&self) -> u64 {
        self.sent.max_output_tokens
    }
}

/// What the game hands to a harness.
#[derive(Serialize)]
struct RuntimeRequest<'a> {
    cohort: Digest,
    turn: u32,
    observation: &'a Observation,
    feedback: &'a str,
    max_output_tokens: u64,
}

impl<'a> Episode<'a> {
    pub(crate) fn begin(row: Row<'a>) -> Result<Self, String> {
        let kind = harness::exactly(row.harness)?;
        let (None, Some(loaded)) = (&row.cohort.flaw, row.loaded()) else {
            return Err(row.cohort.flaw.clone().unwrap_or_default());
        };
        let budgets = &row.cohort.conditions.budgets;
        let instructions = contract::instructions(&loaded.task.objective, budgets.actions);
        Ok(Self {
            row,
            budgets,
            attempt: Attempt::begin(loaded, row.seed, Terms::Task(budgets.actions))?,
            harness: kind.start(),
            instructions: Message::new("system", &instructions),
            feedback: contract::FIRST_FEEDBACK.into(),
            cost: Cost::default(),
            served: None,
            faults_in_a_row: 0,
            wait_milliseconds: 0,
            stop: None,
        })
    }

    /// The turn that is being played, or that the episode ended on.
    pub(crate) fn turn(&self) -> u32 {
        let is_between = self.stop.is_none() && self.faults_in_a_row == 0;
        self.attempt.tally.actions + u32::from(!is_between || self.reason_to_end().is_none())
    }

    pub(crate) fn next(&self) -> Next {
        let reason = match self.reason_to_end() {
            Some(reason) => reason,
            None => match self.request() {
                request if request.sent.bytes > self.budgets.request_bytes => {
                    Reason::RequestTooLarge
                }
                request => return Next::Ask(request),
            },
        };
        Next::End(End {
            turn: self.turn(),
            outcome: reason.outcome(),
            reason,
            figures: Figures::of(&self.attempt),
            cost: self.cost,
        })
    }

    fn reason_to_end(&self) -> Option<Reason> {
        let ending = self.attempt.ending().map(|ending| match ending {
            Ending::Passed => Reason::ObjectiveMet,
            Ending::GameOver => Reason::GameOver,
            Ending::OutOfActions => Reason::OutOfActions,
        });
        self.stop
            .or(ending)
            .or((self.requests_left() == 0).then_some(Reason::OutOfRequests))
            .or((self.tokens_left() == 0).then_some(Reason::OutOfTokens))
            .or((self.time_left() == 0).then_some(Reason::OutOfTime))
    }

    fn excuses_faults(&self) -> bool {
        self.row.plan.excuses_faults()
    }

    /// Whether its endpoint stopped it, so that it can go on from the same turn.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.excuses_faults() && matches!(self.stop, Some(Reason::Endpoint(_)))
    }

    /// Takes up an episode that was interrupted.
    pub(crate) fn resume(&mut self) {
        if self.is_interrupted() {
            (self.stop, self.faults_in_a_row) = (None, 0);
        }
    }

    /// Cutting a request short at the wall time could not tell a slow model from a stalled endpoint.
    fn timeout_milliseconds(&self) -> u64 {
        let timeout = milliseconds(self.budgets.timeout_seconds);
        if self.excuses_faults() { timeout } else { timeout.min(self.time_left()) }
    }

    fn requests_left(&self) -> u32 {
        let excused = if self.excuses_faults() { self.cost.faults } else { 0 };
        self.budgets.requests.saturating_sub(self.cost.requests - excused)
    }

    fn tokens_left(&self) -> u64 {
        self.budgets.output_tokens.saturating_sub(self.cost.output_tokens)
    }

    fn time_left(&self) -> u64 {
        milliseconds(self.budgets.wall_seconds).saturating_sub(self.cost.milliseconds)
    }

    fn request(&self) -> Request {
        let (observation, model) = (self.attempt.observation(), self.row.model);
        let max_output_tokens = self.budgets.output_tokens_per_request.min(self.tokens_left());
        let text = contract::prompt(&observation, &self.feedback);
        let prompt = Message::new("user", &text);
        let messages = [vec![&self.instructions], self.harness.context(), vec![&prompt]].concat();
        let keys: Vec<_> = observation.choices.iter().map(|choice| choice.key).collect();
        let body = model.body(&messages, max_output_tokens, &keys);
        let hashes = Hashes {
            runtime_request: Digest::of_json(&RuntimeRequest {
                cohort: self.row.cohort.fingerprint,
                turn: self.turn(),
                observation: &observation,
                feedback: &self.feedback,
                max_output_tokens,
            }),
            model_request: Digest::of(&body),
            prompt: Digest::of(text.as_bytes()),
        };
        Request {
            sent: Sent { hashes, bytes: body.len() as u64, max_output_tokens },
            timeout_milliseconds: self.timeout_milliseconds(),
            body,
            prompt,
        }
    }

    /// Takes in what came of a request, and gives the entry that records it.
    pub(crate) fn take(&mut self, request: Request, exchange: Exchange) -> Entry {
        let (turn, Exchange { milliseconds, answer }) = (self.turn(), exchange);
        if answer.is_ok() || !self.excuses_faults() {
            self.cost.milliseconds = self.cost.milliseconds.saturating_add(milliseconds);
        }
        self.wait_milliseconds = 0;
        match answer {
            Ok(reply) => Entry::Turn(self.play(turn, request, milliseconds, reply)),
            Err(error) => {
                self.note_failure(error);
                Entry::Fault(Fault { turn, request: request.sent, milliseconds, error })
            }
        }
    }

    fn play(&mut self, turn: u32, request: Request, milliseconds: u64, reply: Reply) -> Turn {
        self.faults_in_a_row = 0;
        self.stop = self.charge(&request, milliseconds, &reply);
        let action = self.stop.is_none().then(|| {
            let action = contract::key_in(&reply).map(|key| (key, self.attempt.press(key)));
            if action.is_err() {
                self.attempt.forfeit();
                self.cost.unusable_replies += 1;
            }
            self.feedback = contract::feedback(action);
            self.harness.remember(request.prompt, &reply);
            action
        });
        let pressed = action.and_then(Result::ok);
        Turn {
            turn,
            request: request.sent,
            milliseconds,
            reply,
            key: pressed.map(|(key, _)| key.name().into()),
            effect: pressed.map(|(_, effect)| effect),
            unusable: action.and_then(Result::err),
            progress: Share::of(self.attempt.progress()),
        }
    }

    /// Counts a reply's cost, and gives the reason why it cannot stand, if there is one.
    fn charge(&mut self, request: &Request, milliseconds: u64, reply: &Reply) -> Option<Reason> {
        let (allowed, model) = (request.sent.max_output_tokens, self.row.model);
        let output = reply.usage.map_or(allowed, |usage| usage.output_tokens.into());
        self.cost.requests += 1;
        self.cost.output_tokens += output;
        self.cost.input_tokens += reply.usage.map_or(0, |usage| u64::from(usage.input_tokens));
        self.cost.replies_without_usage += u32::from(reply.usage.is_none());
        let is_other_model = reply.model.as_ref().is_some_and(|name| {
            self.served.get_or_insert_with(|| name.clone()) != name || !model.answers_to(name)
        });
        if is_other_model {
            Some(Reason::OtherModel)
        } else if reply.usage.is_none() && model.missing_usage == MissingUsage::Invalid {
            Some(Reason::NoUsage)
        } else if output > allowed {
            Some(Reason::TooManyTokens)
        } else if milliseconds > request.timeout_milliseconds {
            Some(Reason::TooLate)
        } else {
            let wall_time = super::budgets::milliseconds(self.budgets.wall_seconds);
            (self.cost.milliseconds > wall_time).then_some(Reason::OutOfTime)
        }
    }

    fn note_failure(&mut self, fault: NoReply) {
        let has_played = self.attempt.tally.actions > 0;
        let was_sent = fault.trouble != Trouble::NoApiKey;
        self.cost.requests += u32::from(was_sent);
        self.cost.faults += u32::from(was_sent);
        self.faults_in_a_row += 1;
        let may_retry = self.faults_in_a_row <= self.budgets.retries && self.requests_left() > 0;
        let wait = if self.excuses_faults() {
            fault.bearable_wait()
        } else {
            fault.wait_milliseconds.filter(|&wait| wait < self.time_left())
        };
        match (wait.filter(|_| may_retry), fault.trouble) {
            (Some(wait), _) => {
                self.cost.milliseconds += if self.excuses_faults() { 0 } else { wait };
                self.wait_milliseconds = wait;
            }
            // Only where faults are charged can one use up the time.
            (None, Trouble::TimedOut) if has_played && self.time_left() == 0 => {
                self.stop = Some(Reason::OutOfTime);
            }
            (None, Trouble::Unreachable) if has_played => {
                self.stop = Some(Reason::Endpoint(Trouble::Disconnected));
            }
            (None, trouble) => self.stop = Some(Reason::Endpoint(trouble)),
        }
    }
}
