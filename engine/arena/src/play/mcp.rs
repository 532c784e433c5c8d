//! `dryfork-arena mcp`: each request of `serve` as a tool, over standard input and output.

use std::sync::{Mutex, PoisonError};

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
    ToolAnnotations,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Value, json};

use super::attempt::Ending;
use super::host::{Answer, Host, Options, Step};
use crate::benchmark::contract;
use crate::failure::{Failure, excerpt};

const INSTRUCTIONS: &str = "A role-playing game on a text screen. Call reset to begin, then step \
    with one key at a time until the episode ends. describe lists the tasks.";

pub(crate) fn serve(options: Options) -> Result<(), Failure> {
    // Some hosts show a model the structured answer, so it must tell no more than the words do.
    let server = Server(Mutex::new(Host::open(options)?.blind()));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
    let runtime = runtime.map_err(Failure::other)?;
    let outcome = runtime.block_on(async {
        match server.serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Failure::other),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(why) => Err(Failure::other(why)),
        }
    });
    // A read of standard input cannot be cancelled, so it is not waited for.
    runtime.shutdown_background();
    outcome
}

struct Server(Mutex<Host>);

fn tools() -> Vec<Tool> {
    let tool = |name, about: &str, properties: Value, required: &[&str], only_reads| {
        let schema = json!({
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": false,
        });
        let schema = schema.as_object().cloned().unwrap_or_default();
        Tool::new(name, about.to_owned(), schema)
            .annotate(ToolAnnotations::new().read_only(only_reads).open_world(false))
    };
    let text = |about| json!({ "type": "string", "description": about });
    let start = json!({
        "task": text("A task's id, from describe. Leave it out for free play"),
        "seed": { "type": "integer", "minimum": 0, "maximum": u32::MAX },
        "scenario": text("For free play: a scenario's id"),
    });
    let key = json!({ "key": text("A listed key, such as UP, ESC or a. Letter case matters") });
    let snapshot = json!({ "snapshot": text("What snapshot gave") });
    let step = format!("Presses one key, and shows the screen. {}", contract::how_to_play());
    vec![
        tool("reset", "Begins a game, and shows its objective and screen.", start, &[], false),
        tool("step", &step, key, &["key"], false),
        tool("observe", "Shows the screen again. It costs no action.", json!({}), &[], true),
        tool("snapshot", "Gives a token for the game as it is now.", json!({}), &[], true),
        tool("restore", "Goes back to a snapshot, unscored.", snapshot, &["snapshot"], false),
        tool("describe", "Lists the tasks, and every key there is.", json!({}), &[], true),
    ]
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("dryfork-arena", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(tools()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if tools().iter().all(|tool| tool.name != call.name) {
            let why = format!("there is no tool \"{}\"", excerpt(&call.name, 40));
            return Err(ErrorData::invalid_params(why, None));
        }
        let mut request = call.arguments.unwrap_or_default();
        request.insert("op".into(), call.name.into());
        let mut host = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = match serde_json::from_value(request.into()) {
            Ok(request) => host.answer(request),
            Err(why) => Answer::Error { error: excerpt(&why.to_string(), 200) },
        };
        Ok(result(&answer).into())
    }
}

/// Words for a model to read, with the answer of `serve` beside them for programs.
fn result(answer: &Answer) -> CallToolResult {
    if let Answer::Error { error } = answer {
        return CallToolResult::error(vec![ContentBlock::text(error)]);
    }
    let mut result = CallToolResult::structured(json!(answer));
    if let Answer::Step(step) = answer {
        result.content = vec![ContentBlock::text(in_words(step))];
    }
    result
}

fn in_words(Step { observation, info, .. }: &Step) -> String {
    let standing = match (info.ending, info.actions_left) {
        (Some(Ending::Passed), _) => "The objective is met. The episode is over.".into(),
        (Some(Ending::GameOver), _) => "The game has ended, and the objective is not met.".into(),
        (Some(Ending::OutOfActions), _) => "No actions are left. The episode is over.".into(),
        (None, Some(left)) => format!("Actions left: {left}."),
        (None, None) => "The game goes on.".into(),
    };
    let progress =
        info.progress.map(|share| format!(" Progress: {}.", share.0)).unwrap_or_default();
    format!("Objective: {}\n{}{standing}{progress}", info.objective, contract::screen(observation))
}
