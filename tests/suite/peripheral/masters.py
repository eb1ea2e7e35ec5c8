"""Runs the accesses of scripts.json through cocotbext-axi or cocotbext-wishbone, in Icarus."""

import json
import logging
import random
import sys
from itertools import count, groupby
from pathlib import Path

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, FallingEdge, RisingEdge
from cocotb_tools.runner import get_results, get_runner
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp
from cocotbext.wishbone.driver import WBOp, WishboneMaster

ID, STATUS, MOVE, DEAL, COUNT, EXPOSED = 0x00, 0x04, 0x08, 0x10, 0x14, 0x40
ID_VALUE, BUSY = 0x46430001, 0x04
SCRIPTS = json.loads(Path(__file__).with_name("scripts.json").read_text())
LIMIT = {"timeout_time": 1, "timeout_unit": "ms"}


def read(address, value):
    return {"is_write": False, "address": address, "value": value}


def write(address, value):
    return {"is_write": True, "address": address, "value": value}


def check(step, data):
    assert step["is_write"] or data & ~step.get("unspecified", 0) == step["value"], (step, data)


class Wishbone:
    def __init__(self, dut, stalls):
        names = {it: it for it in ["cyc", "stb", "we", "adr", "ack"]}
        names |= {"datwr": "dat_w", "datrd": "dat_r"}
        self.master = WishboneMaster(dut, "wb", dut.clock, signals_dict=names)
        self.stalls = stalls

    async def run(self, steps):
        operations = [
            WBOp(
                it["address"],
                it["value"] if it["is_write"] else None,
                idle=random.randrange(4) if self.stalls else 0,
            )
            for it in steps
        ]
        replies = await self.master.send_cycle(operations)
        for step, reply in zip(steps, replies, strict=True):
            check(step, int(reply.datrd))

    def drop(self):
        """This master has no reset of its own."""
        self.master.busy = False
        self.master.bus.cyc.value = 0
        self.master.bus.stb.value = 0


class AxiLite:
    def __init__(self, dut, stalls):
        logging.getLogger(f"cocotb.{dut._name}.s_axi").setLevel(logging.ERROR)
        self.master = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axi"), dut.clock, dut.reset)
        writes, reads = self.master.write_if, self.master.read_if
        channels = [writes.aw_channel, writes.w_channel, writes.b_channel]
        for channel in channels + [reads.ar_channel, reads.r_channel] if stalls else []:
            channel.set_pause_generator(random.random() < 0.7 for _ in count())

    def start(self, step):
        if step["is_write"]:
            data = step["value"].to_bytes(4, "little")
            return cocotb.start_soon(self.master.write(step["address"], data))
        return cocotb.start_soon(self.master.read(step["address"], 4))

    async def run(self, steps):
        # AXI keeps no order between reads and writes, so only those of a kind are queued together.
        for _, group in groupby(steps, lambda it: it["is_write"]):
            for step, task in [(it, self.start(it)) for it in group]:
                reply = await task
                assert reply.resp == AxiResp.OKAY
                if not step["is_write"]:
                    check(step, int.from_bytes(reply.data, "little"))

    def drop(self):
        """This master follows the reset by itself."""


async def start(dut, stalls):
    Clock(dut.clock, 10, "ns").start(start_high=False)
    dut.reset.value = 1
    await RisingEdge(dut.clock)
    dut.reset.value = 0
    return (Wishbone if hasattr(dut, "wb_ack") else AxiLite)(dut, stalls)


@cocotb.test(**LIMIT)
async def one_edge_of_reset_starts_it_from_all_x(dut):
    assert not dut.registers.read_data.value.is_resolvable
    bus = await start(dut, stalls=False)
    await bus.run([read(ID, ID_VALUE), read(STATUS, BUSY)] + SCRIPTS["tour"])


@cocotb.test(**LIMIT)
async def stalls_change_nothing(dut):
    bus = await start(dut, stalls=True)
    await bus.run(SCRIPTS["tour"])


@cocotb.test(**LIMIT)
async def a_reset_in_mid_transfer_brings_the_deal_back(dut):
    bus = await start(dut, stalls=False)
    await bus.run(SCRIPTS["opening"])
    transfers = [write(MOVE, 0x18), read(EXPOSED + 4 * 11, 0), write(DEAL, 1)]
    for cycles, step in zip([3, 5, 6, 9, 11, 4], transfers * 2):
        transfer = cocotb.start_soon(bus.run([step]))
        await ClockCycles(dut.clock, cycles)
        await FallingEdge(dut.clock)
        transfer.cancel()
        bus.drop()
        dut.reset.value = 1
        await FallingEdge(dut.clock)
        dut.reset.value = 0
        await bus.run(SCRIPTS["opening"])


@cocotb.test(skip=cocotb.is_simulation and hasattr(cocotb.top, "wb_ack"), **LIMIT)
async def a_write_that_waits_holds_up_no_read_and_changes_no_read_data(dut):
    bus = await start(dut, stalls=True)
    moves = [write(MOVE, 0x08)] + [write(MOVE, 0x89), write(MOVE, 0x98)] * 20
    writes = cocotb.start_soon(bus.run(moves))
    await ClockCycles(dut.clock, 30)
    await bus.run([read(STATUS, BUSY), read(ID, ID_VALUE)] * 5)
    while not writes.done():
        await bus.run([read(ID, ID_VALUE), read(EXPOSED + 4 * 11, 0)] * 3)
    await bus.run([read(COUNT, len(moves))])


if __name__ == "__main__":
    top = sys.argv[1]
    runner = get_runner("icarus")
    runner.build(sources=[f"hdl-out/{top}.v"], hdl_toplevel=top, timescale=("1ns", "1ps"))
    _, failures = get_results(runner.test(test_module="masters", hdl_toplevel=top, seed=1))
    sys.exit(failures)
